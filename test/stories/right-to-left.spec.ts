import { expect, type Page } from "@playwright/test";
import { latinWords } from "./checks.ts";
import { test } from "./test.ts";

/** Presses each control in turn, and looks for English before and after each. */
async function expectNoEnglish(page: Page, controls: string[]): Promise<void> {
  await expect(page.locator("[data-prompt]")).toHaveCSS("direction", "rtl");
  expect(await latinWords(page)).toEqual([]);
  for (const control of controls) {
    const button = page.locator(`[data-control="${control}"]:not([aria-disabled])`).first();
    // A pointer passes through the button for a look, which is there for the keyboard.
    if (control === "look") await button.press("Enter");
    else await button.click();
    expect(await latinWords(page), `after ${control}`).toEqual([]);
  }
}

test("a scry in Arabic has no English", async ({ viewer }) => {
  await viewer.show("right-to-left--scry");
  await expectNoEnglish(viewer.page, [
    "grip",
    "grip",
    "down",
    "send",
    "moveAll",
    "undo",
    "reset",
    "confirm",
    "again",
  ]);
});

test("triggers in an Arabic dialog have no English", async ({ viewer }) => {
  await viewer.show("right-to-left--triggers-in-a-dialog");
  await expectNoEnglish(viewer.page, ["look", "close", "group", "details", "ungroup", "shrink", "restore"]);
});

test("the same search finds English where there is some", async ({ viewer }) => {
  await viewer.show("recordings--scry-1");
  // One is shown, and the other is only in an accessible name.
  expect(await latinWords(viewer.page)).toEqual(expect.arrayContaining(["Confirm", "Pick"]));
});
