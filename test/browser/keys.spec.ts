import { boxOf, contains, within } from "./support/geometry.ts";
import { openIn } from "./support/layouts.ts";
import { FIVE_ZONES, reorderPrompt, scryPrompt } from "./support/prompts.ts";
import { expect, test } from "./support/test.ts";

test.use({ build: "react19" });

test("a whole scry in rows is answered from the keyboard, with focus on the card", async ({
  page,
  host,
  player,
}) => {
  await host.open(scryPrompt(["A", "B", "C", "D"]), { autoFocus: true, layout: "list" });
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

test("a whole scry in cards is answered from the keyboard", async ({ page, host, player }) => {
  await host.open(scryPrompt(["A", "B", "C"]), { autoFocus: true });
  await player.press("Space", "ArrowRight", "Space", "ArrowRight", "Shift+ArrowRight");
  await expect(page.getByRole("status")).toHaveText("C moved to Bottom of library, position 1 of 1.");
  await player.press("ArrowLeft");
  await expect(player.grip("A")).toBeFocused();
  // In a pile of one line, Up and Down go by one place.
  await player.press("Shift+ArrowUp");
  await player.expectShown([["A", "B"], ["C"]]);
  await player.press("Shift+ArrowDown", "Shift+ArrowRight", "Control+Enter");
  await host.expectAnswers([["B"], ["A", "C"]]);
});

for (const layout of ["lines of cards", "a grid of names"] as const) {
  for (const dir of ["ltr", "rtl"] as const) {
    test(`in ${layout}, ${dir}, an arrow takes focus, or with Shift the card, to the next place that way`, async ({
      page,
      host,
      player,
    }) => {
      await page.emulateMedia({ reducedMotion: "reduce" });
      await openIn(host, layout, reorderPrompt, { dir });
      await player.grip("Card 2").focus();
      const focused = player.prompt.locator("[data-item-id]:focus-within");
      for (const shift of ["", "Shift+"]) {
        for (const [arrow, right, down] of [
          ["ArrowDown", 0, 1],
          ["ArrowRight", 1, 0],
          ["ArrowUp", 0, -1],
          ["ArrowLeft", -1, 0],
        ] as const) {
          const from = await boxOf(focused);
          await player.press(shift + arrow);
          const beside = { ...from, x: from.x + right * from.width, y: from.y + down * from.height };
          expect(contains(await boxOf(focused), within(beside)), shift + arrow).toBe(true);
          if (shift) await expect(player.grip("Card 2")).toBeFocused();
        }
        await expect(player.grip("Card 2")).toBeFocused();
      }
    });
  }
}

test("where bins stand one above another, Down and Up lead from one to the next", async ({
  page,
  host,
  player,
}) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await host.open(scryPrompt(["A", "B"]), { autoFocus: true });
  await player.press("Shift+ArrowDown", "Shift+ArrowDown");
  await player.expectShown([["B"], ["A"]]);
  expect((await boxOf(player.item("A"))).y).toBeGreaterThan((await boxOf(player.item("B"))).y);
  await player.press("ArrowUp");
  await expect(player.grip("B")).toBeFocused();
});

test("a button that a card has no room for comes into view with focus", async ({ page, host, player }) => {
  await page.setViewportSize({ width: 320, height: 360 });
  await host.open(scryPrompt(["A", "B", "C"], { zones: FIVE_ZONES }), { autoFocus: true });
  for (const move of [
    "to Bottom of library",
    "to Graveyard",
    "to Exile",
    "to Hand",
    "first",
    "up",
    "down",
    "last",
  ]) {
    await player.press("Tab");
    await expect(player.button(`Move A ${move}`)).toBeFocused();
    await expect(player.button(`Move A ${move}`)).toBeInViewport({ ratio: 0.9 });
    await player.expectInView(player.button(`Move A ${move}`));
  }
});

test("Escape puts a held card back, and a whole hold is one undo step", async ({ host, player }) => {
  await host.open(scryPrompt(["A", "B", "C"]), { autoFocus: true });
  await player.press("Enter", "End", "ArrowRight", "Escape");
  await player.expectShown([["A", "B", "C"], []]);
  await expect(player.grip("A")).toBeFocused();
  await player.press("Space", "ArrowDown", "ArrowRight", "ArrowRight", "Space");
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
  await host.open(scryPrompt(["A", "B", "C", "D"]), { chat: true });
  await player.click("Move C to Bottom of library", "Move D to Bottom of library");
  await page.getByRole("textbox").focus();
  for (const name of [
    "1. Pick up A",
    "Move A to Bottom of library",
    "Move A up",
    "Move A down",
    "Move all to Top of library",
    "1. Pick up C",
    "Move C to Top of library",
    "Move C up",
    "Move C down",
    "Move all to Bottom of library",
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
  await host.open(null, { chat: true });
  await page.getByRole("textbox").focus();
  await host.show({ prompt: scryPrompt(["A", "B"]) });
  await player.press("2", "Space", "Control+Enter");
  await expect(page.getByRole("textbox")).toHaveValue("2 ");
  await player.expectShown([["A", "B"], []]);
  await host.expectAnswers();
});

test("Left and Right follow the screen in a right-to-left page", async ({ page, host, player }) => {
  await host.open(scryPrompt(["A", "B"]), { autoFocus: true, layout: "list" });
  await page.evaluate(() => {
    document.dir = "rtl";
  });
  await player.press("Shift+ArrowRight");
  await player.expectShown([["A", "B"], []]);
  await player.press("Shift+ArrowLeft");
  await player.expectShown([["B"], ["A"]]);
  expect((await boxOf(player.item("A"))).x).toBeLessThan((await boxOf(player.item("B"))).x);
});

test("in a right-to-left line of cards, Left leads to the next card and then to the next bin", async ({
  host,
  player,
}) => {
  const [first, ...rest] = await openIn(host, "a line of cards", scryPrompt, { dir: "rtl", autoFocus: true });
  await player.press("Shift+ArrowRight");
  await player.expectShown([[first!, ...rest], []]);
  await player.press(...rest.map(() => "Shift+ArrowLeft"));
  await player.expectShown([[...rest, first!], []]);
  await player.press("Shift+ArrowLeft");
  await player.expectShown([rest, [first!]]);
  expect((await boxOf(player.item(first!))).x).toBeLessThan((await boxOf(player.item(rest.at(-1)!))).x);
});

test("arrows follow a left-to-right prompt in a right-to-left page", async ({ host, player, page }) => {
  await host.open(scryPrompt(["A", "B", "C"]), { dir: "rtl", layout: "cards" });
  await page.locator("#root").evaluate((root) => root.setAttribute("dir", "ltr"));
  await player.grip("A").press("Shift+ArrowRight");
  await player.expectShown([["B", "A", "C"], []]);
});
