import { expect, type Page } from "@playwright/test";
import { stories } from "./catalogue.ts";
import { axeViolations, sidewaysOverflow } from "./checks.ts";
import { test } from "./test.ts";
import { DESKTOP, THEMES, type Viewer } from "./viewer.ts";

async function auditBothThemes({ page, setTheme }: Viewer, state: string): Promise<void> {
  for (const theme of THEMES) {
    await setTheme(theme);
    await expect(page.locator(".page")).toHaveCSS("color-scheme", theme);
    expect.soft(await axeViolations(page), `${state}, ${theme}`).toEqual([]);
  }
}

/** A story whose play function has answered starts with a locked prompt. */
async function askAgain(page: Page): Promise<void> {
  await page.getByText("Ask again").dispatchEvent("click");
  await expect(page.getByLabel("Emitted JSON")).toHaveText("Nothing emitted yet");
}

for (const { id, title, name, tags } of stories) {
  test(`${title} / ${name}`, async ({ viewer }) => {
    const { page } = viewer;
    await page.setViewportSize(DESKTOP);
    await viewer.show(id);
    await expect(page.locator(".stage > :visible").first()).toBeVisible();
    await auditBothThemes(viewer, "at rest");

    await page.setViewportSize({ width: 320, height: 568 });
    expect.soft(await sidewaysOverflow(page), "at 320 px").toEqual([]);
    await page.setViewportSize(DESKTOP);

    const confirm = page.locator('[data-control="confirm"]:not([aria-disabled])');
    if (tags.includes("no-answer")) return expect(confirm).toHaveCount(0);

    if (!(await confirm.isVisible())) await askAgain(page);
    await page.locator('[data-control="grip"]').first().press("Space");
    await auditBothThemes(viewer, "with a card held");
    await expect(page.locator("[data-held]")).toHaveCount(1);

    const shown = await page
      .locator("[data-item-id]")
      .evaluateAll((items) => items.map(({ dataset }) => dataset["itemId"]));
    await page.keyboard.press("Control+Enter");
    const emitted = page.getByLabel("Emitted JSON");
    await expect
      .poll(async () => {
        const [, ids = "[]"] = /"(?:orderedIds|zoneCardIds)": (\[.*\])/.exec(await emitted.innerText()) ?? [];
        return (JSON.parse(ids) as unknown[]).flat();
      })
      .toEqual(shown);

    await askAgain(page);
    await expect(confirm).toBeVisible();
  });
}

for (const [state, id, button] of [
  ["the closer look", "pictures--double-faced", "Look at Delver of Secrets"],
  ["the shrunken dialog", "components-promptdialog--over-a-battlefield", "View battlefield"],
  ["an open group", "players--group-alike", "Details of Soul Warden x30"],
] as const) {
  test(`axe finds nothing in ${state}`, async ({ viewer }) => {
    await viewer.show(id);
    await viewer.page.getByRole("button", { name: button }).click();
    await auditBothThemes(viewer, state);
  });
}

test("the checks find faults that are put in their way", async ({ viewer: { page, show } }) => {
  await show("recordings--scry-1");
  await page.locator(".mpk").evaluate(({ style }) => {
    style.setProperty("--mpk-text", "#808080");
    style.minInlineSize = "200vw";
  });
  expect((await axeViolations(page)).join()).toContain("color-contrast");
  expect((await sidewaysOverflow(page)).join()).toContain("html");
});
