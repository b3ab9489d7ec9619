import { boxOf, isUncovered } from "../support/geometry.ts";
import { findSidewaysOverflow } from "../support/layout.ts";
import { recording, scryPrompt } from "../support/prompts.ts";
import { expect, LAPTOP, PHONE, PHONE_ON_ITS_SIDE, test } from "./test.ts";

const SHELLS = ["shadcn", "vaul", "mui"] as const;
const TALL = { "a laptop": LAPTOP, "a small phone": PHONE };
const SCREENS = { ...TALL, "a phone on its side": PHONE_ON_ITS_SIDE };

for (const [screen, device] of Object.entries(SCREENS)) {
  test.describe(`on ${screen}`, () => {
    test.use(device);

    for (const shell of SHELLS) {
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

for (const [screen, device] of Object.entries(TALL)) {
  test.describe(`on ${screen}`, () => {
    test.use(device);

    for (const shell of SHELLS) {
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
    }
  });
}

test.describe("on a phone on its side, where the host's title and padding leave little height", () => {
  test.use(PHONE_ON_ITS_SIDE);

  for (const shell of SHELLS) {
    test(`in ${shell}, a scry 3 shows Confirm, and its cards or a sign of more`, async ({
      stack,
      player,
    }) => {
      await stack.open({ shell, prompt: scryPrompt(["A", "B", "C"]) });
      await player.expectInView(player.button("Confirm"));
      await player.expectInView(player.grip("A"));
      const top = player.prompt.locator('[data-zone="libraryTop"]');
      const saysMore = (): Promise<boolean> =>
        top.evaluate((bin) => getComputedStyle(bin, "::after").content !== "none");
      await expect.poll(async () => (await isUncovered(player.item("C"))) || saysMore()).toBe(true);

      await player.click("Move B to Bottom of library", "Confirm");
      await stack.expectAnswers([["A", "C"], ["B"]]);
    });
  }
});
