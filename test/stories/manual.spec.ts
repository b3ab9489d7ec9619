import { readFileSync } from "node:fs";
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

  await page.getByRole("button", { name: /language of the labels/ }).click();
  await page.getByRole("option", { name: "日本語" }).click();
  await expect(story.getByRole("button", { name: "決定" })).toBeVisible();
  await expect(story.locator("[data-prompt]:lang(ja)")).toBeVisible();
});

const COMMON = {
  onSubmit: "when the player confirms",
  cardImage: "makes no request",
  disabled: "Freezes",
  ref: "root element",
  layout: "fits the room",
  defaultAnswer: "as after a reload",
  displayCard: "such as translated",
  renderRow: "own name and text for a row",
};

const ORDER = {
  memory: "createOrderMemory",
  engine: "engines that it recognises",
  destination: "if the host knows",
};
const SCRY = { bins: "a count or a filter" };
const ENVELOPE = { input: "as parsed", sourceCard: "shown in the header", decidingPlayerId: "whose library" };

const TSDOC = {
  Prompt: { ...COMMON, ...ORDER, ...SCRY, prompt: "A whole wire prompt" },
  ReorderPrompt: { ...COMMON, ...ORDER, ...ENVELOPE, sourceAbilityText: "in place of the card" },
  ScryPrompt: { ...COMMON, ...SCRY, ...ENVELOPE },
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
      // The table can be there before its story is, and the story must be there to hear the switch.
      await expect(page.getByRole("button", { name: "Ask again" }).first()).toBeVisible();
      await page.getByRole("switch", { name: "open" }).press("Space");
      return expect(page.getByRole("dialog", { name: "Game prompt" })).toBeVisible();
    }
    await page
      .getByRole("row", { name: /^disabled/ })
      .getByRole("button")
      .click();
    await page.getByRole("switch", { name: "disabled" }).press("Space");
    await expect(page.locator("[data-prompt]").first()).toHaveAttribute("data-frozen");
  });
}

test("the docs page of usePrompt has its options, the decision and the parts' props", async ({ page }) => {
  await page.goto("/iframe.html?viewMode=docs&id=components-useprompt--docs");
  for (const [field, words] of Object.entries({
    onSubmit: "when the player confirms",
    confirm: "Sends the answer, once",
    status: '"unsupported"',
    decision: "From usePrompt",
    action: "draw nothing where they would not help",
  })) {
    const name = page.getByRole("cell", { name: new RegExp(`^${field}\\*?$`) });
    await expect(page.getByRole("row").filter({ has: name })).toContainText(words);
  }
  await expect(page.getByText("union", { exact: true })).toHaveCount(0);
  await expect(page.getByText("FOR_PARTS")).toHaveCount(0);
});

/** Types of TypeScript's, the DOM's and React's. */
const WELL_KNOWN = ["Partial", "HTMLDivElement", "ReactNode", "ReactElement", "CSSProperties", "Ref"];

/** The names that the main entry exports. */
function publicNames(): string[] {
  const read = (file: string): string => readFileSync(new URL(`../../src/${file}`, import.meta.url), "utf8");
  const lists = (read("index.ts") + read("headless/index.ts")).match(/\{[^}]*\}/g) ?? [];
  // The entry exports all the types of this file.
  const declarations = read("protocol/types.ts").match(/^export (type|interface) \w+/gm) ?? [];
  return [...lists, ...declarations].join(" ").match(/\b[A-Z]\w*/g) ?? [];
}

for (const component of [...Object.keys(TSDOC), "usePrompt"]) {
  test(`the tables of ${component} name only types that a host can import`, async ({ page }) => {
    await page.goto(`/iframe.html?viewMode=docs&id=components-${component.toLowerCase()}--docs`);
    // A cell has the description, and then the type.
    const types = page.locator("#storybook-docs .docblock-argstable td:nth-child(2) > div:last-child");
    await expect(types.filter({ hasText: "Labels" }).first()).toBeVisible();
    const shown = (await types.allInnerTexts()).join(" ");
    const known = [...publicNames(), ...WELL_KNOWN];
    const names = new Set(shown.match(/\b[A-Z]\w*/g));
    expect([...names].filter((name) => !known.includes(name))).toEqual([]);
  });
}
