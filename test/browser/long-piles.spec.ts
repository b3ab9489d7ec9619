import { boxOf, comeToRest, contains, pointOn, within } from "./support/geometry.ts";
import type { Player } from "./support/player.ts";
import { numbered, reorderPrompt, scryPrompt, uneven } from "./support/prompts.ts";
import { expect, test } from "./support/test.ts";

const MIDDLE = 400;

/** Brings the dragged card to the middle of the view, drops it there, and checks that it lies under the pointer. */
async function dropInTheMiddle(player: Player, id: string, x: number): Promise<void> {
  const at = { x, y: MIDDLE };
  await player.pointer.moveTo(at);
  await comeToRest(player.item("Card 2"));
  await player.drop(at);
  // A drop in the space between two rows counts for the upper one.
  const { y, height, ...box } = await boxOf(player.item(id));
  expect(contains({ ...box, y: y - 1, height: height + 10 }, at), `${id} lies under the pointer`).toBe(true);
}

/** Each layout with enough cards to scroll a little, and to scroll far. */
for (const { layout, drawnAs, some, many } of [
  { layout: "list", drawnAs: "rows", some: 24, many: 100 },
  { layout: "auto", drawnAs: "names", some: 210, many: 600 },
  { layout: "cards", drawnAs: "cards", some: 60, many: 200 },
] as const) {
  test.describe(`as ${drawnAs}`, () => {
    for (const [name, build] of [
      ["one pile", reorderPrompt],
      ["one of two bins", scryPrompt],
    ] as const) {
      test(`a drag at the edge scrolls ${name} down and back up`, async ({ host, player }) => {
        const cards = numbered(some);
        await host.open(build(cards), { layout });
        const { x } = await player.lift("Card 1");
        const last = player.item(cards.at(-1)!);
        await expect(last).not.toBeInViewport();
        const end = { x: (await pointOn(last)).x, y: (await boxOf(player.button("Confirm"))).y - 20 };
        await player.pointer.moveTo(end);
        await expect(last).toBeInViewport({ ratio: 1 });
        await comeToRest(player.item("Card 2"));
        await player.drop();
        expect((await player.shown())[0]).toEqual([...cards.slice(1), "Card 1"]);

        await player.lift("Card 1");
        const title = await boxOf(player.prompt.getByRole("heading", { level: 2 }));
        await player.pointer.moveTo({ x, y: title.y + title.height + 30 });
        await expect(player.item("Card 2")).toBeInViewport({ ratio: 1 });
        await comeToRest(player.item("Card 2"));
        await player.drop();
        expect((await player.shown())[0]).toEqual(cards);
      });

      test(`the wheel scrolls ${name} in a drag, and the drop lands under the pointer`, async ({
        page,
        host,
        player,
      }) => {
        await host.open(build(numbered(many)), { layout });
        const { x } = await player.lift("Card 1");
        await player.pointer.moveTo({ x, y: MIDDLE });
        await page.mouse.wheel(0, 3000);
        await expect(player.item("Card 10")).not.toBeInViewport();
        await dropInTheMiddle(player, "Card 1", x);
        expect((await player.shown())[0]!.indexOf("Card 1")).toBeGreaterThan(20);
      });
    }

    test("a drag scrolls the bin that it is over, and no other", async ({ host, player }) => {
      await host.open(scryPrompt(["A", ...numbered(many * 2)]), { layout });
      await player.click("Move all to Bottom of library", "Move A to Top of library");
      const { x } = await pointOn(player.item("Card 1"));
      await player.lift("A");
      await player.pointer.moveTo({ x, y: (await boxOf(player.button("Confirm"))).y - 20 });
      await expect(player.item("Card 1")).not.toBeInViewport();
      await expect(player.item("A")).toBeInViewport();

      await player.pointer.moveTo({ x, y: MIDDLE });
      await comeToRest(player.item("Card 1"));
      const [gap, rank] = [await boxOf(player.gap), await player.gap.innerText()];
      // The gap is under the pointer, or next to the nearer half of the row that is.
      expect(Math.abs(within(gap).y - MIDDLE)).toBeLessThan(gap.height + 10);
      await player.drop();
      expect((await player.shown())[0]).toEqual([]);
      await expect(player.item("A")).toBeInViewport();
      await expect(player.grip("A")).toHaveText(rank);
      // A grid takes over the columns of the bin that was emptied, so there the card keeps only its line.
      const landed = await boxOf(player.item("A"));
      const spot = drawnAs === "rows" ? within(gap) : { ...within(gap), x: landed.x };
      expect(contains(landed, spot), "A fills the gap").toBe(true);
    });

    test.describe("among 1,000 cards", () => {
      const cards = numbered(1000);
      test.beforeEach(({ host }) => host.open(reorderPrompt(uneven(cards)), { layout }));

      test("each is in the page, and a screen reader gets its rank, name and text", async ({
        player,
        devtools,
      }) => {
        await player.expectShown([cards]);
        const { nodes } = await devtools.send("Accessibility.getFullAXTree");
        const spoken = nodes
          .filter(({ ignored }) => !ignored)
          .map(({ name }) => String(name?.value))
          .join("\n");
        const unread = cards.filter(
          (card, index) =>
            !spoken.includes(`${index + 1}. Pick up ${card}\n`) || !spoken.includes(`Ability 1 of ${card}.`),
        );
        expect(unread).toEqual([]);
      });

      test("the header and Confirm stay in view, and rows are drawn in full when scrolled to", async ({
        page,
        player,
      }) => {
        await player.item("Card 3").hover();
        await page.mouse.wheel(0, 50_000);
        await expect(player.item("Card 3")).not.toBeInViewport();
        const unfinished = (): Promise<number> =>
          player.prompt.locator("[data-item-id]").evaluateAll(
            (items) =>
              items.filter((item) => {
                const { top, bottom } = item.getBoundingClientRect();
                return bottom > 0 && top < innerHeight && item.querySelectorAll("button").length < 5;
              }).length,
          );
        await expect.poll(unfinished).toBe(0);
        await player.expectInView(player.prompt.getByRole("heading"));
        await player.expectInView(player.button("Confirm"));
      });

      test("a far card is drawn in full when it gets focus", async ({ player }) => {
        await player.grip("Card 700").focus();
        await expect(player.grip("Card 700")).toHaveAccessibleDescription(/Ability 1 of Card 700/);
        await player.press("Tab");
        await expect(
          player.item("Card 700").getByRole("button", { name: "Move Card 700 first" }),
        ).toBeFocused();
        await player.expectInView(player.item("Card 700"));
      });

      test("last, first, End and Home leave the card in view", async ({ host, player }) => {
        const card = player.item("Card 2");
        const inView = async (rank: number): Promise<void> => {
          await expect(player.grip("Card 2")).toHaveText(String(rank));
          await comeToRest(card);
          await player.expectInView(card);
        };
        await card.getByRole("button", { name: "Move Card 2 last" }).press("Enter");
        await inView(1000);
        await card.getByRole("button", { name: "Move Card 2 first" }).press("Enter");
        await inView(1);
        await player.press("Shift+End");
        await inView(1000);
        await player.press("Space", "Home");
        await inView(1);
        await player.press("Control+Enter");
        await host.expectAnswers([["Card 2", ...cards.toSpliced(1, 1)]]);
      });

      test("End takes focus to the last card, in view", async ({ player }) => {
        await player.grip("Card 1").focus();
        await player.press("End");
        await expect(player.grip("Card 1000")).toBeFocused();
        await comeToRest(player.item("Card 1000"));
        await player.expectInView(player.item("Card 1000"));
      });
    });
  });
}
