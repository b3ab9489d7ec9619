import { brainstorm, scry2, teval } from "../../stories/fixtures/spec.ts";
import { afterDrop } from "./support/drops.ts";
import { boxOf, near, pointOn, within } from "./support/geometry.ts";
import { LAYOUT_NAMES, openIn } from "./support/layouts.ts";
import { FIVE_ZONES, reorderPrompt, scryPrompt, uneven } from "./support/prompts.ts";
import { expect, test } from "./support/test.ts";

test.describe("the protocol's examples, answered by dragging", () => {
  test("Brainstorm over Ponder", async ({ host, player }) => {
    await host.open(brainstorm.prompt);
    await player.drag("hand-5", player.item("hand-2"));
    await player.click("Confirm");
    expect(await host.replies()).toStrictEqual([brainstorm.reply]);
  });

  test("Teval's triggers, swapped and swapped back", async ({ host, player }) => {
    await host.open(teval.prompt);
    await player.drag("trigger-teval", player.item("trigger-judgment"));
    await player.expectShown([["trigger-judgment", "trigger-teval"]]);
    await player.drag("trigger-teval", player.item("trigger-judgment"));
    await player.click("Confirm");
    expect(await host.replies()).toStrictEqual([teval.reply]);
  });

  test("Island to the bottom", async ({ host, player }) => {
    await host.open(scry2.prompt, { envelope: "flat" });
    await player.drag("lib-0", player.bin("libraryBottom"));
    await player.click("Confirm");
    expect(await host.replies()).toStrictEqual([scry2.reply]);
  });
});

test("cards are ordered on top and on the bottom", async ({ host, player }) => {
  await host.open(scryPrompt(["A", "B", "C", "D"]));
  await player.drag("C", player.bin("libraryBottom"));
  await player.drag("D", player.bin("libraryBottom"), 0.9, 0.9);
  await player.drag("B", player.item("A"));
  await player.drag("C", player.item("D"));
  await player.click("Confirm");
  await host.expectAnswers([
    ["B", "A"],
    ["D", "C"],
  ]);
});

test("every empty bin takes a card, also the one just emptied", async ({ host, player }) => {
  await host.open(scryPrompt(["A"], { zones: FIVE_ZONES }));
  for (const zone of FIVE_ZONES.toReversed()) {
    await player.drag("A", player.bin(zone));
    await player.expectShown(FIVE_ZONES.map((other) => (other === zone ? ["A"] : [])));
  }
});

for (const layout of ["list", "auto"] as const) {
  test(`the gap opens first, where the card then lands, in layout ${layout}`, async ({ host, player }) => {
    await host.open(reorderPrompt(uneven(["A", "B", "C", "D"])), { layout });
    const { x, y } = await boxOf(player.item("A"));
    const over = await pointOn(player.item("C"));
    await player.lift("A");
    await player.pointer.moveTo(over);
    await expect
      .poll(() => boxOf(player.item("B")))
      .toMatchObject({ x: expect.closeTo(x, 0), y: expect.closeTo(y, 0) });
    const gap = await boxOf(player.gap);
    await player.expectShown([["A", "B", "C", "D"]]);

    await player.drop();
    await player.expectShown([["B", "C", "A", "D"]]);
    expect(await boxOf(player.item("A"))).toEqual(near(gap));
    await expect(player.gap).toHaveCount(0);
  });
}

test("in another bin, rows part around the gap", async ({ host, player }) => {
  await host.open(scryPrompt(["A", "B", "C"]), { layout: "list" });
  await player.click("Move B to Bottom of library", "Move C to Bottom of library");
  const over = await pointOn(player.item("C"), 0.2);
  await player.lift("A");
  await player.pointer.moveTo(over);
  await expect(async () => {
    const [above, gap, below] = [
      await boxOf(player.item("B")),
      await boxOf(player.gap),
      await boxOf(player.item("C")),
    ];
    expect(gap.x).toBeCloseTo(above.x, 0);
    expect(gap.y).toBeGreaterThanOrEqual(above.y + above.height);
    expect(gap.y + gap.height).toBeLessThanOrEqual(below.y);
  }).toPass({ timeout: 15_000 });
  await player.drop();
  await player.expectShown([[], ["B", "A", "C"]]);
});

test("under the last row of another bin, the gap is where the card then lands", async ({ host, player }) => {
  await host.open(scryPrompt(["A", "B", "C"]), { layout: "list" });
  await player.click("Move C to Bottom of library");
  const over = await pointOn(player.item("C"), 0.8);
  await player.lift("A");
  await player.pointer.moveTo(over);
  await expect(player.gap).toHaveText("2");
  const { y } = await boxOf(player.gap);
  await player.drop();
  await player.expectShown([["B"], ["C", "A"]]);
  expect((await boxOf(player.item("A"))).y).toBeCloseTo(y, 0);
});

test("in another bin, a fan parts around the gap", async ({ host, player }) => {
  await host.open(scryPrompt(["A", "B", "C"]));
  await player.click("Move B to Bottom of library", "Move C to Bottom of library");
  const over = await pointOn(player.item("C"), 0.2, 0.6);
  await player.lift("A");
  await player.pointer.moveTo(over);
  await expect(async () => {
    const [before, gap, after] = [
      await boxOf(player.item("B")),
      await boxOf(player.gap),
      await boxOf(player.item("C")),
    ];
    expect(gap.x).toBeCloseTo(before.x, 0);
    expect(gap.y).toBeGreaterThanOrEqual(before.y + before.height);
    expect(gap.y + gap.height).toBeLessThanOrEqual(after.y);
  }).toPass({ timeout: 15_000 });
  await player.drop();
  await player.expectShown([[], ["B", "A", "C"]]);
});

for (const layout of ["lines of cards", "a grid of names"] as const) {
  test(`in ${layout}, a card goes to another line and column, and those between close up`, async ({
    host,
    player,
  }) => {
    const cards = await openIn(host, layout, reorderPrompt);
    const places = await Promise.all(cards.slice(0, 11).map((id) => boxOf(player.item(id))));
    const [from, to] = [places[0]!, places[10]!];
    expect([to.x > from.x, to.y > from.y]).toEqual([true, true]);
    await player.lift("Card 1");
    await player.pointer.moveTo(within(to));
    await expect
      .poll(() => Promise.all(cards.slice(1, 11).map((id) => boxOf(player.item(id)))))
      .toEqual(places.slice(0, 10).map(near));
    expect(await boxOf(player.gap)).toEqual(near(to));
    await player.drop();
    expect(await boxOf(player.item("Card 1"))).toEqual(to);
    await player.click("Confirm");
    await host.expectAnswers([cards.slice(1).toSpliced(10, 0, "Card 1")]);
  });
}

for (const layout of LAYOUT_NAMES) {
  test(`in ${layout}, the ranks in mid-drag are those that a drop gives`, async ({ host, player }) => {
    const cards = await openIn(host, layout, scryPrompt);
    await player.click("Move Card 2 to Bottom of library");
    const piles = await player.shown();
    const others = cards.slice(1);
    const targets = [
      [cards.at(-1)!, await pointOn(player.item(cards.at(-1)!))],
      ["Card 2", await pointOn(player.item("Card 2"), 0.2, 0.2)],
    ] as const;
    await player.lift("Card 1");
    for (const [target, at] of targets) {
      const due = afterDrop(piles, "Card 1", target, false);
      const rankOf = (id: string): string => String(due.find((pile) => pile.includes(id))!.indexOf(id) + 1);
      await player.pointer.moveTo(at);
      await expect.poll(() => player.ranks(others)).toEqual(others.map(rankOf));
      await expect(player.gap).toHaveText(rankOf("Card 1"));
    }
    await player.press("Escape");
    expect(await player.ranks(["Card 1", "Card 2", "Card 3"])).toEqual(["1", "1", "2"]);
    await player.drop();
  });
}

test("Escape cancels a drag, and the release then does nothing", async ({ host, player }) => {
  await host.open(scryPrompt(["A", "B"]));
  await player.lift("A");
  await player.pointer.moveTo(await pointOn(player.bin("libraryBottom")));
  await player.press("Escape");
  await expect(player.ghost).toHaveCount(0);
  await expect(player.gap).toHaveCount(0);
  await player.drop(await pointOn(player.item("A"), 0.3));
  await expect(player.grip("A")).toHaveAccessibleName(/Pick up A/);
  await player.click("Confirm");
  await host.expectAnswers([["A", "B"], []]);
});

test("a drop outside the prompt cancels", async ({ host, player }) => {
  await host.open(scryPrompt(["A", "B"]));
  await player.lift("A");
  await player.pointer.moveTo(await pointOn(player.bin("libraryBottom")));
  const { x, y, height } = await boxOf(player.prompt);
  await player.drop({ x: x - 10, y: y + height / 2 });
  await expect(player.ghost).toHaveCount(0);
  await player.click("Confirm");
  await host.expectAnswers([["A", "B"], []]);
});

test("in a drag, no key but Escape acts", async ({ host, player }) => {
  await host.open(scryPrompt(["A", "B", "C"]));
  await player.click("Move C to Bottom of library");
  await player.lift(await pointOn(player.grip("A")));
  await player.press("2", "Shift+ArrowDown", "Space", "Enter", "Control+z", "Control+Enter");
  await expect(player.ghost).toBeVisible();
  await player.expectShown([["A", "B"], ["C"]]);
  await player.drop(await pointOn(player.item("C"), 0.8, 0.8));
  await player.click("Confirm");
  await host.expectAnswers([["B"], ["C", "A"]]);
});

test("a drag is announced, takes focus along, and is undone in one step", async ({ host, player }) => {
  await host.open(scryPrompt(["A", "B"], { zones: ["libraryTop", "graveyard"] }));
  await player.drag("A", player.bin("graveyard"));
  await expect(player.prompt.getByRole("status")).toHaveText("A moved to Graveyard, position 1 of 1.");
  await expect(player.grip("A")).toBeFocused();
  await player.press("Control+z");
  await player.expectShown([["A", "B"], []]);
});

test("no drag starts from an action button, or once the answer is sent", async ({ host, player }) => {
  await host.open(scryPrompt(["A", "B"]));
  const pull = async (from: Parameters<typeof pointOn>[0]): Promise<void> => {
    await player.pointer.press(await pointOn(from));
    await player.pointer.moveTo(await pointOn(player.bin("libraryBottom"), 0.4));
    await player.drop(await pointOn(player.bin("libraryBottom")));
    await player.expectShown([["A", "B"], []]);
  };
  await pull(player.button("Move A down"));
  await player.click("Confirm");
  await pull(player.item("A"));
});
