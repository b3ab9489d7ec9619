import type { Locator } from "@playwright/test";

/** Waits until `target` has stood still for ten frames. */
export function comeToRest(target: Locator): Promise<void> {
  return target.evaluate(async (element) => {
    let last = NaN;
    for (let still = 0; still < 10;) {
      await new Promise(requestAnimationFrame);
      const { top } = element.getBoundingClientRect();
      still = top === last ? still + 1 : 0;
      last = top;
    }
  });
}
