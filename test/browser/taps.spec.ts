import { boxOf, pointOn } from "./support/geometry.ts";
import { LAYOUT_NAMES, openIn } from "./support/layouts.ts";
import type { Point } from "./support/pointers.ts";
import { recording, reorderPrompt, scryPrompt } from "./support/prompts.ts";
import { expect, test } from "./support/test.ts";

test("a card is picked up by a click on its rank, and placed by a click on another card", async ({
  host,
  player,
}) => {
  await host.open(scryPrompt(["A", "B"]));
  await player.grip("B").click();
  await expect(player.grip("B")).toHaveAccessibleName(/Put down B/);
  await player.item("A").getByText("A", { exact: true }).click();
  await expect(player.grip("B")).toBeFocused();
  await host.expectAnswers();
  await player.click("Confirm");
  await host.expectAnswers([["B", "A"], []]);
});

for (const layout of LAYOUT_NAMES) {
  test(`in ${layout}, a click on a face looks and moves nothing, and the look's buttons move the card`, async ({
    host,
    player,
  }) => {
    const cards = await openIn(host, layout, reorderPrompt);
    await player.face("Card 2").getByText("Card 2", { exact: true }).click();
    await player.expectInView(player.look.getByText("Ability 4 of Card 2."));
    await player.expectShown([cards]);
    await player.look.getByRole("button", { name: "Move Card 2 last" }).click();
    await expect(player.look).toHaveCount(0);
    await player.click("Confirm");
    await host.expectAnswers([[...cards.toSpliced(1, 1), "Card 2"]]);
  });
}

for (const layout of ["auto", "list"] as const) {
  test(`step buttons show on hover and on focus, and shift nothing, in layout ${layout}`, async ({
    page,
    host,
    player,
  }) => {
    await host.open(scryPrompt(["A", "B", "C"]), { layout });
    const shows = (name: string) =>
      player.button(name).evaluate((button) => button.checkVisibility({ opacityProperty: true }));
    const resting = await boxOf(player.face("B"));
    expect([await shows("Move B to Bottom of library"), await shows("Move B up")]).toEqual([true, false]);
    await player.face("B").hover();
    await expect.poll(() => shows("Move B up")).toBe(true);
    expect(await boxOf(player.face("B"))).toEqual(resting);
    await page.mouse.move(0, 0);
    await expect.poll(() => shows("Move B up")).toBe(false);
    await player.grip("A").focus();
    await player.press("ArrowDown");
    await expect.poll(() => shows("Move B up")).toBe(true);
  });
}

test("a held card is placed in an empty bin", async ({ host, player }) => {
  await host.open(scryPrompt(["A", "B"]));
  await player.grip("A").click();
  await player.bin("libraryBottom").click();
  await expect(player.grip("A")).toBeFocused();
  await player.click("Confirm");
  await host.expectAnswers([["B"], ["A"]]);
});

test("a click with a slight slip is a click, not a drag", async ({ host, player }) => {
  await host.open(scryPrompt(["A", "B"]));
  const slip = async (at: Point): Promise<void> => {
    await player.pointer.press(at);
    await player.pointer.releaseAt({ x: at.x + 2, y: at.y + 2 });
  };
  await slip(await pointOn(player.item("B"), 0.3));
  await expect(player.look).toHaveAccessibleName("B");
  await player.press("Escape");
  await slip(await pointOn(player.grip("A")));
  await expect(player.grip("A")).toHaveAccessibleName(/Put down A/);
});

test("focus follows the card from button to button", async ({ host, player }) => {
  await host.open(scryPrompt(["A", "B", "C"]));
  await player.click("Move A down");
  await expect(player.button("Move A down")).toBeFocused();
  await player.click("Move C first");
  await expect(player.button("Move C first")).toBeFocused();
  await player.click("Move B to Bottom of library");
  await expect(player.grip("B")).toBeFocused();
  await player.click("Confirm");
  await host.expectAnswers([["C", "A"], ["B"]]);
});

test("a click on the host's page puts a held card down where it is", async ({ page, host, player }) => {
  await host.open(scryPrompt(["A", "B"]), { within: "chat" });
  await player.grip("A").click();
  await player.press("ArrowDown");
  await page.getByRole("textbox").click();
  await expect(player.grip("A")).toHaveAccessibleName(/Pick up A/);
  await expect(page.getByRole("textbox")).toBeFocused();
  await player.expectShown([["B", "A"], []]);
});

test.describe("gestures, with Confirm counted", () => {
  test("1 keeps a scry, and 1 keeps a trigger order", async ({ host, player }) => {
    await host.open(scryPrompt(["A", "B"]));
    await player.click("Confirm");
    await host.show({ prompt: recording("triggers-2") });
    await player.click("Confirm");
    await host.expectAnswers([["A", "B"], []], [["sa-0", "sa-1"]]);
  });

  test("2 bottom one card, 2 swap two, and 2 bottom all", async ({ host, player }) => {
    await host.open(scryPrompt(["A"]));
    await player.click("Move A to Bottom of library", "Confirm");
    await host.show({ prompt: reorderPrompt(["A", "B"]) });
    await player.click("Move B up", "Confirm");
    await host.show({ prompt: scryPrompt(["A", "B", "C"]) });
    await player.click("Move all to Bottom of library", "Confirm");
    await host.expectAnswers([[], ["A"]], [["B", "A"]], [[], ["A", "B", "C"]]);
  });

  test("4 reverse the three kinds among 50 triggers", async ({ host, player }) => {
    const prompt = recording("triggers-50");
    const ofKind = (name: string): string[] =>
      prompt.input.items.filter(({ card }) => card.identity?.name === name).map(({ id }) => id);
    const group = (name: string) => player.prompt.locator("[data-group]").filter({ hasText: name });
    await host.open(prompt);
    await player.click("Group alike", /^Move Cathars' Crusade x\d+ first$/);
    await player.drag(await pointOn(group("Soul Warden")), group("Ajani's Welcome"));
    await player.click("Confirm");
    await host.expectAnswers([["Cathars' Crusade", "Soul Warden", "Ajani's Welcome"].flatMap(ofKind)]);
  });

  test("2 take a card from the middle of 44 to the top", async ({ host, player }) => {
    const prompt = recording("reorder-recruiter-44");
    const ids = prompt.input.items.map(({ id }) => id);
    const wanted = ids[25]!;
    await host.open(prompt);
    await player.item(wanted).scrollIntoViewIfNeeded();
    await player
      .item(wanted)
      .getByRole("button", { name: /first$/ })
      .click();
    await player.click("Confirm");
    // Forge puts the last card on top.
    await host.expectAnswers([[wanted, ...ids.toSpliced(25, 1)].toReversed()]);
  });
});
