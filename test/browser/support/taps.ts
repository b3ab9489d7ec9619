import type { Page } from "@playwright/test";

/** Gives each click of a pointer this `detail` from now on. iOS says 1, however quick the taps. */
export function countClicksAs(page: Page, count: number): Promise<void> {
  return page.evaluate((detail) => {
    const counted = Object.getOwnPropertyDescriptor(UIEvent.prototype, "detail")!;
    Object.defineProperty(MouseEvent.prototype, "detail", {
      configurable: true,
      get(this: MouseEvent) {
        return counted.get!.call(this) > 0 ? detail : 0;
      },
    });
  }, count);
}
