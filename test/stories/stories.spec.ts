import { expect, type Page } from "@playwright/test";
import { stories } from "./catalogue.ts";
import { axeViolations, COLOUR_RULES, sidewaysOverflow } from "./checks.ts";
import { answerQuestion, emittedIds, openConfirm, shownIds } from "./exchange.ts";
import { test } from "./test.ts";
import { DESKTOP, PHONE, settle, THEMES, type Viewer } from "./viewer.ts";

const LOOK = '[data-part="look"]';

async function auditBothThemes({ page, setTheme }: Viewer, state: string, within?: string): Promise<void> {
  await settle(page);
  // Starting with the theme that is on saves a restyle.
  const dark = (await page.locator(".page").getAttribute("data-scheme")) === "dark";
  for (const [index, theme] of (dark ? THEMES.toReversed() : THEMES).entries()) {
    await setTheme(theme);
    await expect(page.locator(".page")).toHaveCSS("color-scheme", theme);
    // A theme changes nothing but colours.
    const rules = index === 0 ? undefined : COLOUR_RULES;
    expect.soft(await axeViolations(page, within, rules), `${state}, ${theme}`).toEqual([]);
  }
}

async function askAgain(page: Page): Promise<void> {
  await page.getByText("Ask again", { exact: true }).dispatchEvent("click");
  await expect(page.getByLabel("Emitted JSON")).toHaveText("Nothing emitted yet");
}

/** Meets a `min` of two in the second bin. */
async function sendTwoCards(page: Page): Promise<void> {
  const firstCard = page.locator('[data-control="grip"]').first();
  await firstCard.press("2");
  await firstCard.press("2");
}

for (const { id, title, name, tags } of stories) {
  test(`${title} / ${name}`, async ({ viewer }) => {
    const { page } = viewer;
    await viewer.show(id);
    await expect(page.locator(".stage > :visible").first()).toBeVisible();
    await auditBothThemes(viewer, "at rest");

    await page.setViewportSize({ width: 320, height: 568 });
    // The prompt lays itself out again once it has measured its new room.
    await expect
      .configure({ soft: true, timeout: 3000 })
      .poll(() => sidewaysOverflow(page), "at 320 px")
      .toEqual([]);
    await page.setViewportSize(DESKTOP);

    const confirm = openConfirm(page);
    if (tags.includes("no-answer") || tags.includes("no-markup")) return expect(confirm).toHaveCount(0);

    // Asking again also ends a play function's Pick in order, in which a rank picks and does not hold.
    await askAgain(page);
    await answerQuestion(page);
    if (tags.includes("needs-two")) await sendTwoCards(page);
    const look = page.locator('[data-control="look"]').first();
    if (await look.count()) {
      await look.press("Enter");
      await auditBothThemes(viewer, "with a look open", tags.includes("own-look") ? "dialog" : LOOK);
      await page.keyboard.press("Escape");
    }

    await page.locator('[data-control="grip"]').first().press("Space");
    await auditBothThemes(viewer, "with a card held");
    await expect(page.locator("[data-held]")).toHaveCount(1);

    const shown = await shownIds(page);
    const reversed = tags.includes("reversed");
    await page.keyboard.press("Control+Enter");
    if (tags.includes("never-sends")) return expect(page.getByRole("alert")).toBeVisible();
    await expect.poll(() => emittedIds(page)).toEqual(reversed ? shown.toReversed() : shown);
    await expect(page.getByText("is the reverse of the screen. Forge puts these")).toHaveCount(
      reversed ? 1 : 0,
    );
    if (reversed) await expect(page.locator(".caption")).toContainText("the reverse of the screen");

    await askAgain(page);
    await expect(confirm).toBeVisible();
  });
}

for (const [state, id, button] of [
  ["a question that Confirm points to", "destinations--question", "Confirm"],
  ["the shrunken dialog", "components-promptdialog--over-a-battlefield", "View battlefield"],
  ["an open group", "players--group-alike", "Details of Soul Warden x30"],
] as const) {
  test(`axe finds nothing in ${state}`, async ({ viewer }) => {
    await viewer.show(id);
    await viewer.page.getByRole("button", { name: button }).click();
    await auditBothThemes(viewer, state);
  });
}

// Axe passes over a button that is `aria-disabled`, as Confirm may be in a prompt that has only just come.
for (const id of [
  "start--try-it",
  "components-useprompt--floating-cards",
  "looks--neon-skin",
  "looks--parchment-skin",
  "looks--tailwind-preflight",
]) {
  test(`axe finds nothing in ${id} once Confirm can be pressed`, async ({ viewer }) => {
    await viewer.show(id);
    await expect(openConfirm(viewer.page)).toBeEnabled();
    await auditBothThemes(viewer, "at rest");
  });
}

for (const id of ["layouts--phone", "layouts--phone-sheet", "layouts--grid-of-names", "players--take-one"]) {
  test(`axe finds nothing in ${id} on a phone`, async ({ viewer }) => {
    await viewer.page.setViewportSize(PHONE);
    await viewer.show(id);
    await auditBothThemes(viewer, "at rest");
    await viewer.page.locator('[data-control="look"]').first().press("Enter");
    await expect(viewer.page.locator(LOOK)).toBeVisible();
    await auditBothThemes(viewer, "with a look open");
  });
}

test("axe finds nothing in a broken rule of the host's", async ({ viewer }) => {
  await viewer.show("hosts--validate");
  await viewer.page.getByRole("button", { name: "Move all to Hand" }).click();
  await expect(viewer.page.locator("[data-notice]")).toContainText("at most");
  await auditBothThemes(viewer, "with its message");
});

test("the checks find faults that are put in their way", async ({ viewer: { page, show } }) => {
  await show("recordings--scry-1");
  await page.locator(".mpk").evaluate(({ style }) => {
    style.setProperty("--mpk-text", "#808080");
    style.minInlineSize = "200vw";
  });
  expect((await axeViolations(page)).join()).toContain("color-contrast");
  expect((await axeViolations(page, undefined, COLOUR_RULES)).join()).toContain("color-contrast");
  expect((await sidewaysOverflow(page)).join()).toContain("html");
});
