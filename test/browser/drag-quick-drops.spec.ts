import { SOAK } from "../soak.ts";
import { dropThirtyTimes } from "./support/drops.ts";
import { boxOf, pointOn } from "./support/geometry.ts";
import { openIn, type LayoutName } from "./support/layouts.ts";
import { Player } from "./support/player.ts";
import { quickMouse } from "./support/pointers.ts";
import { reorderPrompt, scryPrompt } from "./support/prompts.ts";
import { expect, IN_FIREFOX_TOO, test } from "./support/test.ts";

test.use({ viewport: { width: 1100, height: 1000 } });

interface Drops {
  layout: LayoutName;
  where: "within a bin" | "across bins" | "within the only pile";
  dir?: "rtl";
  /** Each drop then waits for the glides of the one before, so few have them. */
  glides?: true;
  firefox?: true;
}

const DROPS: Drops[] = [
  { layout: "a line of cards", where: "within a bin" },
  { layout: "a line of cards", where: "across bins" },
  { layout: "a line of cards", where: "across bins", glides: true, firefox: true },
  { layout: "lines of cards", where: "within a bin" },
  { layout: "lines of cards", where: "within a bin", dir: "rtl" },
  { layout: "lines of cards", where: "across bins" },
  { layout: "a grid of names", where: "within a bin" },
  { layout: "a grid of names", where: "across bins" },
  { layout: "a grid of names", where: "across bins", dir: "rtl" },
  { layout: "rows", where: "within a bin", glides: true },
  { layout: "rows", where: "across bins", glides: true, firefox: true },
  { layout: "rows", where: "within the only pile", glides: true, firefox: true },
];

for (const { layout, where, dir = "ltr", glides, firefox } of DROPS) {
  const title = `30 releases with no pause land right ${where}, in ${layout}, ${dir}${glides ? ", with glides" : ""}`;
  test(
    title,
    firefox ? IN_FIREFOX_TOO : SOAK,
    async ({ page, host, player: { prompt, pointer }, devtools, browserName }) => {
      // Only in Chromium can the release come in the frame of the last move.
      const player = new Player(prompt, browserName === "chromium" ? quickMouse(devtools) : pointer);
      const isScry = where !== "within the only pile";
      if (!glides) await page.emulateMedia({ reducedMotion: "reduce" });
      const cards = await openIn(host, layout, isScry ? scryPrompt : reorderPrompt, { dir });
      if (layout === "rows") {
        const boxes = await Promise.all(cards.slice(0, 3).map((id) => boxOf(player.item(id))));
        expect(new Set(boxes.map(({ height }) => height)).size, "the rows differ in height").toBe(3);
      }
      if (isScry) await player.click(`Move ${cards.at(-1)} to Bottom of library`);
      const piles = await dropThirtyTimes(player, where === "across bins");
      await player.click("Confirm");
      await host.expectAnswers(piles);
    },
  );
}

test("a flick of one move is a whole drag", async ({ host, player, devtools }) => {
  const pointer = quickMouse(devtools);
  await host.open(scryPrompt(["A", "B"]));
  const to = await pointOn(player.bin("libraryBottom"));
  await pointer.press(await pointOn(player.item("A"), 0.3));
  await pointer.releaseAt(to);
  await player.expectShown([["B"], ["A"]]);
});
