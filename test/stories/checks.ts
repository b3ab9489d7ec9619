// What the tests measure on a page. Each check returns its findings, so an empty list is a pass.
import type { Page } from "@playwright/test";
import axe from "axe-core";

const WCAG_22_AA = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"];

export async function axeViolations(page: Page): Promise<string[]> {
  if (!(await page.evaluate(() => "axe" in window))) await page.evaluate(axe.source);
  return page.evaluate(async (runOnly) => {
    const engine = Reflect.get(window, "axe") as typeof axe;
    const { violations } = await engine.run("#storybook-root", { runOnly, resultTypes: ["violations"] });
    return violations.flatMap(({ id, nodes }) =>
      nodes.map(({ target, failureSummary }) => `${id} at ${target.join(" ")}: ${failureSummary}`),
    );
  }, WCAG_22_AA);
}

/** The page, and any box in it, that scrolls sideways or cuts its content off at the side. */
export function sidewaysOverflow(page: Page): Promise<string[]> {
  return page.evaluate(() => {
    const findings = (boxes: Element[]): string[] =>
      boxes
        .filter(({ clientWidth, scrollWidth }) => clientWidth > 1 && scrollWidth > clientWidth)
        .map((box) => `${box.localName}.${box.className}: ${box.scrollWidth} px in ${box.clientWidth} px`);
    const all = [...document.querySelectorAll<HTMLElement>("#storybook-root *")];
    const withOverflow = (value: RegExp): Element[] =>
      all.filter((box) => value.test(getComputedStyle(box).overflowX));
    const scrolling = findings([document.documentElement, ...withOverflow(/auto|scroll|hidden/)]);

    // A row below the screen is one unwrapped line until it is scrolled to. Nobody sees that line cut off.
    const unseen = all.filter(
      (row) => row.matches("[data-brief]") && row.getBoundingClientRect().top >= innerHeight,
    );
    for (const row of unseen) row.style.contain = "paint";
    const cutOff = findings(withOverflow(/clip/));
    for (const row of unseen) row.removeAttribute("style");
    return [...scrolling, ...cutOff];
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
