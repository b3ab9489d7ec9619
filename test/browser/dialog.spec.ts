import { pointOn } from "./support/geometry.ts";
import { scryPrompt } from "./support/prompts.ts";
import { PHONE } from "./support/screens.ts";
import { expect, test } from "./support/test.ts";

test.use({ build: "react19" });

test.describe("over a page with a chat", () => {
  test.beforeEach(({ host }) => host.open(scryPrompt(["A", "B"]), { frame: "dialog", chat: true }));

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
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("the bar over the battlefield tells of the answer, a rejection and the next prompt", async ({
    host,
    player,
    page,
  }) => {
    await host.open(scryPrompt(["A"]), { frame: "dialog" });
    await player.click("Confirm");
    await page.getByRole("button", { name: "View battlefield" }).tap();
    const bar = page.getByRole("region", { name: "Game prompt" });
    await expect(bar).toContainText("Answer sent");

    await host.show({ error: { code: "illegal", message: "Not now", promptId: 1 } });
    await player.expectInView(bar.getByText("The answer was not accepted: Not now"));
    await host.show({ prompt: scryPrompt(["B"], { promptId: 2 }) });
    await player.expectInView(bar.getByText("A new prompt is waiting"));
  });
});
