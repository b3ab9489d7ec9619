import { expect, type Locator, type Page } from "@playwright/test";
import { test } from "./test.ts";

const EMPTY_FUNCTION = /function \w*\(\)\s*\{\}|\(\) => \{\}|__function__/;

/** What the panel must hold where a function is the lesson. */
const LESSONS: Record<string, string> = {
  "components-prompt--action-envelope": "onSubmit={onSubmit}",
  "components-useprompt--own-header-and-buttons": "decision.confirm({ force: true })",
  "components-useprompt--on-a-canvas": 'from "mtg-prompt-kit/headless"',
  "hosts--default-answer": "defaultAnswer={readDraft()}",
  "failures--send-fails": 'throw new Error("The connection is closed.")',
  "hosts--fallback": "fallback={({ input }) =>",
  "pictures--card-image": "cardImage={(card, face) =>",
  "pictures--failing": "? BROKEN :",
  "layouts--phone-sheet": "<PromptDialog open={open}",
};

async function openCode(page: Page, id: string, language = "en"): Promise<Locator> {
  await page.goto(`/?path=/story/${id}&globals=a11y.manual:!true;language:${language}`);
  await page.getByRole("tab", { name: "Code" }).click();
  // Until a play function ends, the panel holds the story's own source, which would pass.
  const preview = page.frameLocator("#storybook-preview-iframe").locator("body");
  await expect
    .poll(() => preview.evaluate(() => Reflect.get(window, "__STORYBOOK_PREVIEW__")?.currentRender?.phase))
    .toBe("finished");
  return page.getByRole("tabpanel", { name: "Code" });
}

for (const [id, lesson] of Object.entries(LESSONS)) {
  test(`the Code panel of ${id} shows its function`, async ({ page }) => {
    const code = await openCode(page, id);
    await expect(code).toContainText(lesson);
    await expect(code).not.toContainText(EMPTY_FUNCTION);
  });
}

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
