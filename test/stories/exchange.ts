// What a story shows, and what it has emitted.
import type { Locator, Page } from "@playwright/test";

const OPEN_PROMPT = "[data-prompt]:not([data-frozen])";

/** Confirm, in or under a prompt that is not frozen. Its own `aria-disabled` would also tell of a prompt that has only just come. */
export const openConfirm = (page: Page): Locator =>
  page.locator(`${OPEN_PROMPT} [data-control="confirm"], ${OPEN_PROMPT} ~ footer [data-control="confirm"]`);

export function shownIds(page: Page): Promise<(string | undefined)[]> {
  return page.locator("[data-item-id]").evaluateAll((items) => items.map(({ dataset }) => dataset["itemId"]));
}

/** The ids of the answer, pile after pile. */
export async function emittedIds(page: Page): Promise<unknown[]> {
  const json = await page.getByLabel("Emitted JSON").innerText();
  // The lists of ids are the only arrays in a reply, and in what a recipe makes of one.
  const lists = json.match(/\[[^[\]]*\]/g) ?? [];
  return lists.flatMap((list) => JSON.parse(list) as unknown[]);
}

/** Says that the cards go on top, if the prompt asks. */
export async function answerQuestion(page: Page): Promise<void> {
  const onTop = page.getByRole("radio", { name: "Top of library" });
  if (await onTop.isVisible()) await onTop.check();
}
