import { boxOf, comeToRest, findSidewaysOverflow, isUncovered } from "./support/geometry.ts";
import { swipe } from "./support/gestures.ts";
import { recording, scryPrompt, WORDY } from "./support/prompts.ts";
import { LAPTOP, PHONE, PHONE_ON_ITS_SIDE } from "./support/screens.ts";
import { expect, test } from "./support/test.ts";

test.describe("in a panel on a large screen", () => {
  test.use({ viewport: { width: 1600, height: 1000 } });

  test("seven cards fit the panel, and fit it again each time that it changes", async ({
    host,
    player,
    page,
  }) => {
    await host.open(scryPrompt(WORDY), {
      frame: "panel",
      art: "pictures",
      panel: { width: 1200, height: 600 },
    });
    await player.grip("Island").press("2");
    for (const panel of [
      { width: 360, height: 640 },
      { width: 740, height: 360 },
      { width: 740, height: 700 },
    ]) {
      await host.show({ panel });
      await comeToRest(player.button("Confirm"));
      const { width, height } = await boxOf(player.prompt);
      expect(width).toBeLessThanOrEqual(panel.width);
      expect(height).toBeLessThanOrEqual(panel.height);
      expect(await page.evaluate(() => window.host.sight())).toMatchObject({ cardsInView: 7, faults: [] });
    }
    await player.click("Confirm");
    await host.expectAnswers([WORDY.slice(0, 6).map(({ name }) => name), ["Island"]]);
  });
});

test.describe("on a phone", () => {
  test.use(PHONE);

  for (const name of ["reorder-recruiter-44", "triggers-50"]) {
    test(`${name} says that it goes on until its end is reached, and keeps its heading`, async ({
      host,
      player,
    }) => {
      await host.open(recording(name), { frame: "dialog" });
      const heading = player.prompt.getByText(/^(Drawn next|Resolves first)$/);
      const before = await boxOf(heading);
      await expect.poll(() => player.saysMore()).toBe(true);

      await swipe(player, { x: 150, y: 450 }, { x: 150, y: 250 });
      await expect(player.prompt.locator("[data-item-id]").first()).not.toBeInViewport();
      expect(await player.saysMore()).toBe(true);
      expect(await boxOf(heading)).toEqual(before);

      await player.prompt.locator("[data-item-id]").first().getByRole("button").first().press("End");
      await expect.poll(() => player.saysMore()).toBe(false);
      await player.expectInView(player.prompt.locator("[data-item-id]").last());
      await player.expectInView(heading);
    });
  }
});

const LIBRARIES = ["shadcn", "vaul", "mui"] as const;
const TALL = { "a laptop": LAPTOP, "a small phone": PHONE };
const SCREENS = { ...TALL, "a phone on its side": PHONE_ON_ITS_SIDE };

for (const [screen, device] of Object.entries(SCREENS)) {
  test.describe(`on ${screen}`, () => {
    test.use(device);

    for (const library of LIBRARIES) {
      test(`in ${library}, 44 cards leave the host's title and Confirm in view`, async ({
        host,
        player,
        page,
      }) => {
        await host.openInLibrary(library, recording("reorder-recruiter-44"));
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

    for (const library of LIBRARIES) {
      test(`in ${library}, a scry 3 shows its cards, with Confirm below them`, async ({ host, player }) => {
        await host.openInLibrary(library, scryPrompt(["A", "B", "C"]));
        const confirm = await boxOf(player.button("Confirm"));
        for (const id of ["A", "B", "C"]) {
          await player.expectInView(player.item(id));
          const { y, height } = await boxOf(player.item(id));
          expect(y + height).toBeLessThanOrEqual(confirm.y);
        }
        await player.expectInView(player.button("Confirm"));
        expect(await findSidewaysOverflow(player.prompt)).toEqual([]);

        await player.click("Move B to Bottom of library", "Confirm");
        await host.expectAnswers([["A", "C"], ["B"]]);
      });
    }
  });
}

test.describe("on a phone on its side, where the host's title and padding leave little height", () => {
  test.use(PHONE_ON_ITS_SIDE);

  for (const library of LIBRARIES) {
    test(`in ${library}, a scry 3 shows Confirm, and its cards or a sign of more`, async ({
      host,
      player,
    }) => {
      await host.openInLibrary(library, scryPrompt(["A", "B", "C"]));
      await player.expectInView(player.button("Confirm"));
      await player.expectInView(player.grip("A"));
      await expect
        .poll(async () => (await isUncovered(player.item("C"))) || player.saysMore("libraryTop"))
        .toBe(true);

      await player.click("Move B to Bottom of library", "Confirm");
      await host.expectAnswers([["A", "C"], ["B"]]);
    });
  }
});
