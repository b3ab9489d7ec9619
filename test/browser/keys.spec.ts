import { boxOf } from "./support/geometry.ts";
import { scryPrompt } from "./support/prompts.ts";
import { expect, test } from "./support/test.ts";

test("a whole scry is answered from the keyboard, with focus on the card", async ({ page, host, player }) => {
  await host.open(scryPrompt(["A", "B", "C", "D"]), { autoFocus: true });
  await player.press("Space", "ArrowDown");
  await expect(player.grip("A")).toBeFocused();
  await player.press("Space", "End", "2");
  await expect(player.grip("D")).toBeFocused();
  await player.press("ArrowLeft", "End", "Space", "ArrowRight", "Home");
  await expect(player.grip("C")).toBeFocused();
  await expect(page.getByRole("status")).toHaveText("C moved to Bottom of library, position 1 of 2.");
  await player.press("Control+Enter");
  await host.expectAnswers([
    ["B", "A"],
    ["C", "D"],
  ]);
});

test("Escape puts a held card back, and a whole hold is one undo step", async ({ host, player }) => {
  await host.open(scryPrompt(["A", "B", "C"]), { autoFocus: true });
  await player.press("Enter", "End", "ArrowRight", "Escape");
  await player.expectShown([["A", "B", "C"], []]);
  await expect(player.grip("A")).toBeFocused();
  await player.press("Space", "ArrowDown", "ArrowRight", "Space");
  await player.expectShown([["B", "C"], ["A"]]);
  await player.press("Control+z");
  await player.expectShown([["A", "B", "C"], []]);
  await expect(player.grip("A")).toBeFocused();
});

test("Enter and Space press a card's button again and again as the card moves", async ({ host, player }) => {
  await host.open(scryPrompt(["A", "B", "C", "D"]));
  await player.button("Move A down").focus();
  await player.press("Enter", "Space", "Enter", "Enter");
  await player.expectShown([["B", "C", "D", "A"], []]);
  await expect(player.button("Move A down")).toBeFocused();
});

test("Tab passes through one item of each pile, and out", async ({ page, host, player }) => {
  await host.open(scryPrompt(["A", "B", "C", "D"]), { within: "chat" });
  await player.click("Move C to Bottom of library", "Move D to Bottom of library");
  await page.getByRole("textbox").focus();
  for (const name of [
    "Move all to Top of library",
    "1. Pick up A",
    "Move A to Bottom of library",
    "Move A up",
    "Move A down",
    "Move all to Bottom of library",
    "1. Pick up C",
    "Move C to Top of library",
    "Move C up",
    "Move C down",
    "Undo",
    "Reset",
    "Confirm",
    "Concede",
  ]) {
    await player.press("Tab");
    await expect(page.locator(":focus")).toHaveAccessibleName(name);
  }
});

test("the keys that the prompt uses do not reach the host, and the others do", async ({ host, player }) => {
  await host.open(scryPrompt(["A", "B"]), { autoFocus: true });
  await player.press("Space", "ArrowDown", "Escape", "2", "ArrowLeft", "Tab", "Enter");
  await player.button("Confirm").focus();
  await player.press("Space", "q");
  await host.expectAnswers([[], ["A", "B"]]);
  const heard = await host.keysHeard();
  expect(heard.filter((event) => !event.endsWith("Tab"))).toEqual(["keydown q", "keypress q", "keyup q"]);
});

test("a new prompt leaves the chat box its focus and its keys", async ({ page, host, player }) => {
  await host.open(null, { within: "chat" });
  await page.getByRole("textbox").focus();
  await host.show({ prompt: scryPrompt(["A", "B"]) });
  await player.press("2", "Space", "Control+Enter");
  await expect(page.getByRole("textbox")).toHaveValue("2 ");
  await player.expectShown([["A", "B"], []]);
  await host.expectAnswers();
});

test("Left and Right follow the screen in a right-to-left page", async ({ page, host, player }) => {
  await host.open(scryPrompt(["A", "B"]), { autoFocus: true });
  await page.evaluate(() => (document.dir = "rtl"));
  await player.press("Shift+ArrowRight");
  await player.expectShown([["A", "B"], []]);
  await player.press("Shift+ArrowLeft");
  await player.expectShown([["B"], ["A"]]);
  expect((await boxOf(player.item("A"))).x).toBeLessThan((await boxOf(player.item("B"))).x);
});
