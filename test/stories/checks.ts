// What the tests measure on a page. Each check returns its findings, so an empty list is a pass.
import type { Page } from "@playwright/test";
import axe from "axe-core";

const WCAG_22_AA = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"];

/** The only rules of those whose outcome depends on a colour. */
export const COLOUR_RULES = ["color-contrast", "link-in-text-block"];

export async function axeViolations(
  page: Page,
  within = "#storybook-root",
  rules = WCAG_22_AA,
): Promise<string[]> {
  if (!(await page.evaluate(() => "axe" in window))) await page.evaluate(axe.source);
  return page.evaluate(
    async ({ context, runOnly }) => {
      const engine = Reflect.get(window, "axe") as typeof axe;
      const { violations } = await engine.run(context, { runOnly, resultTypes: ["violations"] });
      return violations.flatMap(({ id, nodes }) =>
        nodes.map(({ target, failureSummary }) => `${id} at ${target.join(" ")}: ${failureSummary}`),
      );
    },
    { context: within, runOnly: rules },
  );
}

/** The page, and any box in it, that scrolls sideways or cuts its content off at the side with no ellipsis. */
export function sidewaysOverflow(page: Page): Promise<string[]> {
  return page.evaluate(() => {
    const boxes = [...document.querySelectorAll("#storybook-root *")].filter((box) => {
      const { overflowX, textOverflow } = getComputedStyle(box);
      return overflowX !== "visible" && textOverflow !== "ellipsis";
    });
    return [document.documentElement, ...boxes]
      .filter(({ clientWidth, scrollWidth }) => clientWidth > 1 && scrollWidth > clientWidth)
      .map((box) => `${box.localName}.${box.className}: ${box.scrollWidth} px in ${box.clientWidth} px`);
  });
}

/** Words in the Latin script that the kit shows or speaks. */
export function latinWords(page: Page): Promise<string[]> {
  return page.locator(".mpk, .mpk *").evaluateAll((elements) => {
    const spoken = ["aria-label", "aria-description", "aria-roledescription", "title", "alt"];
    const wording = elements.flatMap((element) => [
      element.textContent,
      ...spoken.map((name) => element.getAttribute(name)),
      ...["::before", "::after"].map((part) => /"(.*)"/.exec(getComputedStyle(element, part).content)?.[1]),
    ]);
    return [...new Set(wording.join(" ").match(/[a-z]+/gi))];
  });
}
