import { pointOn } from "./support/geometry.ts";
import { scryPrompt } from "./support/prompts.ts";
import { expect, test } from "./support/test.ts";

test.beforeEach(({ host }) => host.open(scryPrompt(["A", "B"]), { within: "promptDialog" }));

test("it opens on the first card, and a click beside it does not dismiss it", async ({ page, player }) => {
  await expect(player.grip("A")).toBeFocused();
  const { x, y } = await pointOn(page.getByRole("textbox"));
  await page.mouse.click(x, y);
  await expect(page.getByRole("textbox")).not.toBeFocused();
  await expect(page.getByRole("dialog")).toBeVisible();
});

test("Escape does not dismiss it, and a second Escape shrinks it with the work kept", async ({
  page,
  host,
  player,
}) => {
  await player.click("Move B up");
  await player.press("Escape");
  await expect(page.getByRole("dialog")).toBeVisible();
  // To the browser, a look at the page counts as a gesture between two Escapes.
  await player.press("Escape", "Escape");
  await expect(page.getByRole("button", { name: "Back to prompt" })).toBeFocused();
  await expect(page.getByRole("dialog")).toBeHidden();
  await player.press("Enter");
  await player.click("Confirm");
  await host.expectAnswers([["B", "A"], []]);
});

test("View battlefield gives the page back, and the work is kept", async ({ page, host, player }) => {
  await player.drag("A", player.bin("libraryBottom"));
  await page.getByRole("button", { name: "View battlefield" }).click();
  await expect(player.prompt).toBeHidden();
  await page.getByRole("textbox").click();
  await page.keyboard.type("1 sec");
  await expect(page.getByRole("textbox")).toHaveValue("1 sec");
  await page.getByRole("button", { name: "Back to prompt" }).click();
  await player.drag("B", player.item("A"), 0.9, 0.9);
  await player.click("Confirm");
  await host.expectAnswers([[], ["A", "B"]]);
});

test("the next prompt takes over its focus", async ({ host, player }) => {
  await host.showOnSubmit(scryPrompt(["C", "D"], { promptId: 2 }));
  await player.click("Confirm");
  await expect(player.grip("C")).toBeFocused();
});
