import { boxOf, isUncovered } from "../support/geometry.ts";
import { findSidewaysOverflow } from "../support/layout.ts";
import { recording, scryPrompt } from "../support/prompts.ts";
import { expect, LAPTOP, PHONE, PHONE_ON_ITS_SIDE, test } from "./test.ts";

const SCREENS = { "a laptop": LAPTOP, "a small phone": PHONE, "a phone on its side": PHONE_ON_ITS_SIDE };

for (const [screen, device] of Object.entries(SCREENS)) {
  test.describe(`on ${screen}`, () => {
    test.use(device);

    for (const shell of ["shadcn", "vaul", "mui"] as const) {
      test(`in ${shell}, a scry 3 shows its cards, with Confirm below them`, async ({ stack, player }) => {
        await stack.open({ shell, prompt: scryPrompt(["A", "B", "C"]) });
        const confirm = await boxOf(player.button("Confirm"));
        for (const id of ["A", "B", "C"]) {
          await player.expectInView(player.item(id));
          const { y, height } = await boxOf(player.item(id));
          expect(y + height).toBeLessThanOrEqual(confirm.y);
        }
        await player.expectInView(player.button("Confirm"));
        expect(await findSidewaysOverflow(player.prompt)).toEqual([]);

        await player.click("Move B to Bottom of library", "Confirm");
        await stack.expectAnswers([["A", "C"], ["B"]]);
      });

      test(`in ${shell}, 44 cards leave the host's title and Confirm in view`, async ({
        stack,
        player,
        page,
      }) => {
        await stack.open({ shell, prompt: recording("reorder-recruiter-44") });
        await player.expectInView(player.button("Confirm"));
        await player.expectInView(player.prompt.locator("[data-item-id]").first());
        expect(await isUncovered(page.getByText("Your move"))).toBe(true);
        const [panel, confirm] = [await boxOf(player.prompt), await boxOf(player.button("Confirm"))];
        expect(panel.y + panel.height - (confirm.y + confirm.height)).toBeLessThan(20);
      });
    }
  });
}
