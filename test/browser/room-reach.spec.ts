// The room ends where the player can no longer see or scroll.
import { boxOf, comeToRest, near } from "./support/geometry.ts";
import { MARKUP } from "./support/markup.ts";
import { recording } from "./support/prompts.ts";
import { LAPTOP, PHONE_ON_ITS_SIDE } from "./support/screens.ts";
import { expect, IN_FIREFOX_TOO, test } from "./support/test.ts";

const BAR = '&::before { content: ""; display: block; height: 64px }';

/** Frames in which nothing scrolls to the foot of a prompt that is as tall as the window. */
const CUTTING_FRAMES = {
  "a fixed frame with an offset": "#root { position: fixed; top: 80px; left: 0; right: 0 }",
  "a fixed frame with padding": "#root { position: fixed; inset: 0; padding-top: 10vh }",
  "a fixed frame with padding, which centres it":
    "#root { position: fixed; inset: 0; padding-top: 20vh; display: flex; align-items: center; > div { flex: 1 } }",
  "a fixed frame that is taller than what is left of the window":
    "#root { position: fixed; top: 80px; width: 100%; height: 100vh }",
  "a shell that hides its overflow": `#root { height: 100vh; overflow: hidden; ${BAR} }`,
  "a shell that clips its overflow": `#root { height: 100vh; overflow: clip; ${BAR} }`,
  "a shell with much else below the prompt": `#root { height: 100vh; overflow: hidden; ${BAR} > div { padding-bottom: 200vh } }`,
  "a shell, inside a box that only scrolls sideways": `#root { height: 100vh; overflow: hidden; ${BAR} > div { overflow-x: auto } }`,
  "a page that does not scroll": `body { overflow: hidden } #root { ${BAR} }`,
  "a fixed frame under zoom": "body { zoom: 1.25 } #root { position: fixed; inset: 0 }",
};

for (const [screen, device] of Object.entries({
  "a laptop": LAPTOP,
  "a phone on its side": PHONE_ON_ITS_SIDE,
})) {
  test.describe(`on ${screen}`, () => {
    test.use(device);

    test(
      "Confirm is at the foot of the view in every frame that cuts the window short",
      device === LAPTOP ? IN_FIREFOX_TOO : {},
      async ({ host, player }) => {
        await host.load();
        for (const [frame, rules] of Object.entries(CUTTING_FRAMES)) {
          await host.restyle(rules);
          await host.start({ prompt: recording("triggers-50") });
          const confirm = await boxOf(player.button("Confirm"));
          const spaceBelow = device.viewport.height - (confirm.y + confirm.height);
          expect.soft(spaceBelow, frame).toBeGreaterThanOrEqual(0);
          expect.soft(spaceBelow, frame).toBeLessThan(20);

          await host.start({ prompt: recording("reorder-ponder"), art: "pictures" });
          const { y, height } = await boxOf(player.button("Confirm"));
          expect.soft(y + height, `Ponder in ${frame}`).toBeLessThanOrEqual(device.viewport.height);
        }
      },
    );
  });
}

/** Frames in which the player can reach all of a prompt that is as tall as the window. */
const WHOLE_FRAMES = {
  "a page that scrolls": `#root { ${BAR} }`,
  "a scrolling panel in a shell": `#root { height: 100vh; overflow: hidden; > div { height: 100%; overflow: auto; ${BAR} } }`,
  "a shell that hides something else":
    '#root { position: relative; height: 100vh; overflow: hidden; &::after { content: ""; position: absolute; top: 100%; width: 9px; height: 90px } }',
  "a box that the prompt is positioned out of":
    "#root { height: 300px; overflow: hidden; > div { position: absolute; top: 0; width: 100% } }",
};

test(
  "a frame that leaves all of the prompt within reach takes nothing from the room",
  IN_FIREFOX_TOO,
  async ({ host, player, page }) => {
    await host.load();
    for (const [frame, rules] of Object.entries(WHOLE_FRAMES)) {
      await host.restyle(rules);
      await host.start({ prompt: recording("triggers-50") });
      expect.soft((await boxOf(player.prompt)).height, frame).toBeCloseTo(page.viewportSize()!.height, -0.5);
    }

    await host.restyle("#root { height: 300px; overflow: hidden; transform: translateY(10px) }");
    await host.start({ prompt: recording("triggers-50"), frame: "dialog" });
    expect((await boxOf(player.prompt)).height, "PromptDialog in a box that clips").toBeGreaterThan(700);
  },
);

test("a long pile keeps its scroll position when the room is measured again", async ({ host, player }) => {
  await host.load();
  const frame = CUTTING_FRAMES["a fixed frame with an offset"];
  await host.restyle(frame);
  await host.start({ prompt: recording("triggers-50") });
  const scroller = player.prompt.locator(MARKUP.scroller);
  const lastRow = player.prompt.locator("[data-item-id]").last();
  await lastRow.getByRole("button").first().focus();
  await comeToRest(lastRow);
  await scroller.evaluate((element) => element.scrollTo(0, element.scrollHeight));
  await comeToRest(lastRow);
  const before = await boxOf(lastRow);

  await host.restyle(`${frame} body { height: 20px }`);
  await comeToRest(lastRow);
  expect(await boxOf(lastRow)).toEqual(near(before));
});
