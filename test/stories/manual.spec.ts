import { expect } from "@playwright/test";
import { test } from "./test.ts";

test("Storybook opens on a prompt, and the toolbar switches its page", async ({ page }) => {
  await page.goto("/");
  const story = page.frameLocator("#storybook-preview-iframe");
  const prompt = story.locator("[data-prompt]");
  await story.getByRole("button", { name: "Confirm" }).click();
  await expect(story.getByLabel("Emitted JSON")).toContainText("scryDecision");

  for (const [tool, option, property, value] of [
    [/color-scheme/, "Dark", "color-scheme", "dark"],
    [/writing direction/, "Right to left", "direction", "rtl"],
    [/viewport/i, "Smallest", "width", /^30\d/],
  ] as const) {
    await page.getByRole("button", { name: tool }).click();
    await page.getByRole("option", { name: option }).click();
    await expect(prompt).toHaveCSS(property, value);
  }
});

const COMMON = {
  onSubmit: "when the player confirms",
  cardImage: "makes no request",
  disabled: "Freezes",
  ref: "root element",
};

const TSDOC = {
  Prompt: { ...COMMON, prompt: "A whole wire prompt", memory: "createOrderMemory" },
  ReorderPrompt: { ...COMMON, input: "as parsed", memory: "createOrderMemory" },
  ScryPrompt: { ...COMMON, input: "as parsed", sourceCard: "shown in the header" },
  PromptDialog: { open: "Only the host closes", labels: "own strings" },
};

for (const [component, props] of Object.entries(TSDOC)) {
  test(`the docs page of ${component} has its props with their TSDoc, and controls that work`, async ({
    page,
  }) => {
    await page.goto(`/iframe.html?viewMode=docs&id=components-${component.toLowerCase()}--docs`);
    for (const [prop, words] of Object.entries(props)) {
      const name = page.getByRole("cell", { name: new RegExp(`^${prop}\\*?$`) });
      await expect(page.getByRole("row").filter({ has: name })).toContainText(words);
    }
    await expect(page.getByText("union", { exact: true })).toHaveCount(0);
    if (!("disabled" in props)) {
      await page.getByRole("switch", { name: "open" }).press("Space");
      return expect(page.getByRole("dialog", { name: "Game prompt" })).toBeVisible();
    }
    await page
      .getByRole("row", { name: /^disabled/ })
      .getByRole("button")
      .click();
    await page.getByRole("switch", { name: "disabled" }).press("Space");
    await expect(page.getByRole("button", { name: "Confirm" }).first()).toBeDisabled();
  });
}
