import { boxOf, contains, pointOn } from "../support/geometry.ts";
import { triggerPrompt } from "../support/prompts.ts";
import { expect, LAPTOP, PHONE, test } from "./test.ts";

const prompt = triggerPrompt(
  ["A", "B", "C", "D"].map((card) => ({ card, oracle: `When ${card} enters, draw.` })),
);

for (const [pointer, device] of Object.entries({ mouse: LAPTOP, finger: PHONE })) {
  test.describe(`with a ${pointer}`, () => {
    test.use(device);

    for (const shell of ["shadcn", "vaul", "mui"] as const) {
      test(`a card dragged down in ${shell} moves, and the host stays`, async ({ stack, player, page }) => {
        await stack.open({ shell, prompt });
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

        expect(await stack.dismissals()).toBe(0);
        await player.click("Confirm");
        await stack.expectAnswers([["trigger-1", "trigger-2", "trigger-3", "trigger-0"]]);
      });
    }
  });
}
