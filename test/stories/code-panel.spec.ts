import { expect, type Locator, type Page } from "@playwright/test";
import { test } from "./test.ts";

const EMPTY_FUNCTION = /function \w*\(\)\s*\{\}|\(\) => \{\}|__function__/;

/** What the panel must hold where a function is the lesson. */
const LESSONS: Record<string, string | RegExp> = {
  "components-prompt--action-envelope": "onSubmit={onSubmit}",
  "components-useprompt--floating-cards":
    /onEvent: .*confirm\(\{ force: true \}\).*renderCard=.*\[data-zone\]/s,
  "recipes--collected-company": "accepts: isSmallCreature",
  "recipes--own-modal": /disabled=\{!decision\.canConfirm\}.*\.own-modal\[open\]/s,
  "recipes--own-card": /renderCard=.*\.game-card/s,
  "hosts--validate": "validate={oneToHand}",
  "hosts--shown-answer": "shownAnswer={ANSWERS[step] ?? null}",
  "components-useprompt--on-a-canvas": /from "mtg-prompt-kit\/headless".*move\(id, .*piles\.flatMap/s,
  "hosts--default-answer": "defaultAnswer={readDraft()}",
  "failures--send-fails": 'throw new Error("The connection is closed.")',
  "hosts--fallback": "fallback={({ input }) =>",
  "pictures--card-image": "cardImage={(card, face) =>",
  "pictures--failing": "? BROKEN :",
  "layouts--phone-sheet": "<PromptDialog open={open}",
};

const preview = (page: Page): Locator => page.frameLocator("#storybook-preview-iframe").locator("body");

/** Until a play function ends, the panel holds the story's own source, which would pass. */
async function played(page: Page, id: string): Promise<void> {
  const progress = (): Promise<unknown[]> =>
    preview(page).evaluate(() => {
      const render = Reflect.get(window, "__STORYBOOK_PREVIEW__")?.currentRender;
      return [render?.id, render?.phase];
    });
  await expect.poll(progress).toEqual([id, "finished"]);
}

async function openCode(page: Page, id: string, language = "en"): Promise<Locator> {
  await page.goto(`/?path=/story/${id}&globals=a11y.manual:!true;language:${language}`);
  await page.getByRole("tab", { name: "Code" }).click();
  await played(page, id);
  return page.getByRole("tabpanel", { name: "Code" });
}

// One page for all of them, since loading Storybook takes most of the time.
test("the Code panel shows the function that a story teaches", async ({ page }) => {
  const code = await openCode(page, "hosts--on-highlight");
  for (const [id, lesson] of Object.entries(LESSONS)) {
    await test.step(id, async () => {
      await preview(page).evaluate(
        (_, storyId) => Reflect.get(window, "__STORYBOOK_ADDONS_CHANNEL__").emit("selectStory", { storyId }),
        id,
      );
      await played(page, id);
      await expect(code).toContainText(lesson);
      await expect(code).not.toContainText(EMPTY_FUNCTION);
    });
  }
});

test("a story with a play function ends on its JSX, with the language by name", async ({ page }) => {
  const code = await openCode(page, "failures--silence", "fr");
  await expect(code).toContainText("onSubmit={onSubmit}");
  await expect(code).toContainText("labels={fr}");
});

test("Show code on a docs page names its functions", async ({ page }) => {
  await page.goto("/iframe.html?viewMode=docs&id=components-scryprompt--docs");
  await page.getByText("Show code").first().click();
  await expect(page.locator("pre", { hasText: "<ScryPrompt" })).toContainText("onSubmit={onSubmit}");
});
