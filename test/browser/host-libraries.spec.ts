// Inside the dialogs and drawers of other libraries, and beside Tailwind.
import { boxOf, contains, pointOn } from "./support/geometry.ts";
import type { Host } from "./support/host.ts";
import { reorderPrompt, scryPrompt, triggerPrompt } from "./support/prompts.ts";
import { LAPTOP, PHONE } from "./support/screens.ts";
import { addTailwind } from "./support/tailwind.ts";
import { expect, test, USES_CLOCK } from "./support/test.ts";

test.use(USES_CLOCK);

const triggers = triggerPrompt(
  ["A", "B", "C", "D"].map((card) => ({ card, oracle: `When ${card} enters, draw.` })),
);

for (const [pointer, device] of Object.entries({ mouse: LAPTOP, finger: PHONE })) {
  test.describe(`with a ${pointer}`, () => {
    test.use(device);

    for (const library of ["shadcn", "vaul", "mui"] as const) {
      test(`a card dragged down in ${library} moves, and the host stays`, async ({ host, player, page }) => {
        await host.openInLibrary(library, triggers);
        // vaul ignores a drag for half a second after it opens, which would hide the fault.
        await page.clock.setSystemTime(Date.now() + 60_000);
        const before = await boxOf(player.prompt);
        const from = await pointOn(player.grip("trigger-0"));
        const to = { x: from.x, y: (await pointOn(player.item("trigger-3"), 0.8)).y };

        await player.pointer.press(from);
        for (const share of [0.05, 0.1, 0.3, 0.6, 1])
          await player.pointer.moveTo({ x: from.x, y: from.y + (to.y - from.y) * share });
        expect(await boxOf(player.prompt), "the host stands still").toEqual(before);
        await expect.poll(async () => contains(await boxOf(player.ghost), to)).toBe(true);
        await player.drop();

        expect(await host.dismissals()).toBe(0);
        await player.click("Confirm");
        await host.expectAnswers([["trigger-1", "trigger-2", "trigger-3", "trigger-0"]]);
      });
    }
  });
}

for (const library of ["shadcn", "vaul", "mui"] as const) {
  test.describe(`in ${library}`, () => {
    test.beforeEach(({ host }) => host.openInLibrary(library, reorderPrompt(["A", "B", "C"])));

    test("Escape puts a held card back, and only the next one closes the host", async ({ host, player }) => {
      await player.grip("A").focus();
      await player.press("Space", "ArrowDown");
      await player.expectShown([["B", "A", "C"]]);
      await player.press("Escape");
      expect(await host.dismissals()).toBe(0);
      await player.expectShown([["A", "B", "C"]]);

      await player.press("Escape");
      expect(await host.dismissals()).toBe(1);
    });

    test("Escape closes the look at a card, and not the host", async ({ host, player }) => {
      await player.button("Look at B").press("Enter");
      await expect(player.button("Close")).toBeVisible();
      await player.press("Escape");
      expect(await host.dismissals()).toBe(0);
      await expect(player.button("Close")).toBeHidden();
    });

    test("Escape ends a drag, and not the host", async ({ host, player }) => {
      await player.lift("A");
      await player.press("Escape");
      await player.drop();
      expect(await host.dismissals()).toBe(0);
      await player.click("Confirm");
      await host.expectAnswers([["A", "B", "C"]]);
    });
  });
}

async function openWithTailwind(
  host: Host,
  order: "before" | "after",
  cards: string[],
  className: string,
): Promise<void> {
  await host.load();
  await addTailwind(host.page, order, className);
  await host.show({ prompt: scryPrompt(cards), art: "pictures", className });
}

for (const order of ["before", "after"] as const) {
  test.describe(`with Tailwind's stylesheet ${order} the kit's`, () => {
    test("utilities on className apply, and the cards fit what they leave", async ({ host, player }) => {
      await openWithTailwind(host, order, ["A", "B", "C"], "max-w-md rounded-none bg-black mx-0");
      await expect(player.prompt).toHaveCSS("width", "448px");
      await expect(player.prompt).toHaveCSS("border-radius", "0px");
      await expect(player.prompt).toHaveCSS("background-color", "rgb(0, 0, 0)");
      expect((await boxOf(player.prompt)).x).toBe(0);
      for (const id of ["A", "B", "C"]) await player.expectInView(player.item(id));
    });

    test("the reset leaves the prompt centred, and its buttons drawn", async ({ host, player }) => {
      await openWithTailwind(host, order, ["A"], "shadow");
      const { x, width } = await boxOf(player.prompt);
      expect(x).toBeGreaterThan(0);
      expect(2 * x + width).toBe(host.page.viewportSize()!.width);
      await expect(player.button("Confirm")).not.toHaveCSS("background-color", "rgba(0, 0, 0, 0)");
      await expect(player.button("Confirm")).not.toHaveCSS("border-radius", "0px");
    });
  });
}
