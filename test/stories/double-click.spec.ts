// Confirm scrolls the page or closes a dialog, which can put one of the story's own buttons under the pointer.
import { expect, type Page } from "@playwright/test";
import { test } from "./test.ts";

/** Where the second click lands depends on the window's size, so this aims it. */
async function doubleClickFromConfirmTo(page: Page, name: string): Promise<void> {
  await page.getByRole("button", { name: "Confirm" }).click();
  await expect(page.getByLabel("Emitted JSON")).toContainText("Decision");
  await page.getByRole("button", { name }).hover();
  await page.mouse.down({ clickCount: 2 });
  await page.mouse.up({ clickCount: 2 });
}

test("a double click on Confirm that ends on Ask again keeps the answer", async ({
  viewer: { page, show },
}) => {
  await show("start--try-it");
  await doubleClickFromConfirmTo(page, "Ask again");
  await expect(page.getByLabel("Emitted JSON")).toContainText("scryDecision");
});
