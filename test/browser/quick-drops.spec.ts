import { dropThirtyTimes } from "./support/drops.ts";
import { pointOn } from "./support/geometry.ts";
import { LAYOUT_NAMES, openIn } from "./support/layouts.ts";
import { Player } from "./support/player.ts";
import { quickMouse } from "./support/pointers.ts";
import { scryPrompt } from "./support/prompts.ts";
import { test } from "./support/test.ts";

test.use({ build: "production", viewport: { width: 1100, height: 1000 } });

const drops = [
  ...LAYOUT_NAMES.flatMap((layout) => [false, true].map((across) => ({ layout, across, dir: "ltr" }))),
  { layout: "lines of cards", across: false, dir: "rtl" },
  { layout: "a grid of names", across: true, dir: "rtl" },
] as const;

for (const { layout, across, dir } of drops) {
  test(`30 releases in the frame of the last move land right ${across ? "across bins" : "within a bin"}, in ${layout}, ${dir}`, async ({
    page,
    host,
    player: { prompt },
    devtools,
  }) => {
    const player = new Player(prompt, quickMouse(devtools));
    // Each drop would wait for the glides of the one before. drag.spec.ts has cards that glide.
    if (layout !== "rows") await page.emulateMedia({ reducedMotion: "reduce" });
    const cards = await openIn(host, layout, scryPrompt, { dir });
    await player.click(`Move ${cards.at(-1)} to Bottom of library`);
    const piles = await dropThirtyTimes(player, across);
    await player.click("Confirm");
    await host.expectAnswers(piles);
  });
}

test("a flick of one move is a whole drag", async ({ host, player, devtools }) => {
  const pointer = quickMouse(devtools);
  await host.open(scryPrompt(["A", "B"]));
  const to = await pointOn(player.bin("libraryBottom"));
  await pointer.press(await pointOn(player.item("A"), 0.3));
  await pointer.releaseAt(to);
  await player.expectShown([["B"], ["A"]]);
});
