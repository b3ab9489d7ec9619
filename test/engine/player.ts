import { expect, type Locator, type Page } from "@playwright/test";
import { scenarios } from "../../stories/live/scenarios.ts";
import { plans } from "./plans.ts";

/** The DOM contract says only that a card's name is a text node of its row, so rows are searched for these. */
const NAMES = [...scenarios.map(({ plan }) => plan), ...Object.values(plans)].flatMap(({ steps, deck }) => [
  ...steps.filter((step) => typeof step === "string"),
  ...deck,
]);

const button = (page: Page, name: string): Locator => page.getByRole("button", { name, exact: true });

/** Starts a scenario and waits for its first prompt. */
export async function play(page: Page, scenario: string): Promise<void> {
  await page.getByRole("button", { name: new RegExp(`^${scenario} `) }).click();
  await awaitPrompt(page);
}

/** Fails at once, with the reason, if the game stops instead. */
export async function awaitPrompt(page: Page): Promise<void> {
  await expect(button(page, "Confirm").or(page.getByRole("alert"))).toHaveText("Confirm");
}

/** The names in a pile, from top to bottom. */
export function shownIn(page: Page, pile: string): Promise<string[]> {
  return page.locator(`[data-pile="${pile}"] [data-item-id]`).evaluateAll(
    (rows, names) =>
      rows.map((row) => {
        const texts = document.createTreeWalker(row, NodeFilter.SHOW_TEXT);
        while (texts.nextNode()) {
          const name = names.find((each) => each === texts.currentNode.textContent);
          if (name) return name;
        }
        throw new Error(`No known name is in "${row.textContent}".`);
      }),
    NAMES,
  );
}

/** The button that picks a card up. */
export function cardNamed(page: Page, name = ""): Locator {
  const row = page.locator("[data-item-id]").filter({ has: page.getByText(name, { exact: true }) });
  return row.getByRole("button").first();
}

/** Clicks a card's button, as in `move(page, "Island", "to Graveyard")`: in its look, if it does not show at rest. */
export async function move(page: Page, card: string | undefined, where: string): Promise<void> {
  const name = `Move ${card} ${where}`;
  const showsAtRest = await button(page, name).evaluate((own) =>
    own.checkVisibility({ opacityProperty: true }),
  );
  if (showsAtRest) return button(page, name).click();
  await cardNamed(page, card).locator("..").locator('[data-part="face"]').click();
  const look = page.locator('[data-part="look"]');
  await look.getByRole("button", { name, exact: true }).click();
  // A look stays open after a step of one place.
  if (await look.isVisible()) await look.getByRole("button", { name: "Close" }).click();
}

/** Drags the first card of a reorder prompt onto the last. */
export async function dragFirstToLast(page: Page): Promise<void> {
  const rows = page.locator("[data-item-id]");
  await rows.first().hover();
  const last = (await rows.last().boundingBox())!;
  await page.mouse.down();
  await page.mouse.move(last.x + last.width * 0.75, last.y + last.height * 0.75, { steps: 8 });
  await page.mouse.up();
  // dnd-kit swallows clicks for 50 ms after a drag. A longer timer in the page always fires after its own.
  await page.evaluate(() => new Promise((resolve) => setTimeout(resolve, 60)));
}

export async function sayWhere(page: Page, name: "Top of library" | "Somewhere else"): Promise<void> {
  await page.getByRole("radio", { name }).check();
}

export async function expectEmptyLibrary(page: Page): Promise<void> {
  await expect(page.getByRole("status", { name: "Engine" })).toContainText("Cards left in the library: 0.");
}

export async function confirm(page: Page): Promise<void> {
  await button(page, "Confirm").click();
}

/** Confirms a card order, and waits for the next, which has other cards. */
export async function confirmAndAwaitNext(page: Page): Promise<void> {
  const [first] = await shownIn(page, "order");
  await confirm(page);
  await expect.poll(async () => (await shownIn(page, "order"))[0] ?? first).not.toBe(first);
}

type OutcomeList = "Opening hand" | "Drawn" | "Milled" | "Put onto the battlefield" | "Resolved";

/** Waits for the game to end, and reads what the engine did. */
export async function outcome(page: Page, list: OutcomeList): Promise<string[]> {
  const finished = page.getByRole("status", { name: "Engine" }).filter({ hasText: "Finished" });
  await expect(finished.or(page.getByRole("alert"))).toContainText("Finished");
  return page.getByRole("list", { name: list }).locator(".live-card").allInnerTexts();
}
