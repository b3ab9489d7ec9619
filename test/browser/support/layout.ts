import type { Locator } from "@playwright/test";

/** What in `prompt` sticks out at the side of the screen or could be scrolled sideways, the page included. */
export function findSidewaysOverflow(prompt: Locator): Promise<string[]> {
  return prompt.evaluate((root) => {
    const page = document.documentElement;
    return [page, root, ...root.querySelectorAll("*")]
      .filter((element) => {
        const { left, right, width } = element.getBoundingClientRect();
        const scrolls = element === page || /auto|scroll/.test(getComputedStyle(element).overflowY);
        if (scrolls && element.scrollWidth > element.clientWidth + 1) return true;
        // Buttons that show only with focus are scrolled into their card as they get it.
        const isDrawn = width > 1 && element.checkVisibility({ opacityProperty: true });
        return isDrawn && (left < -1 || right > page.clientWidth + 1);
      })
      .map(({ localName, classList }) => [localName, ...classList].join("."));
  });
}
