import { dropThirtyTimes } from "./support/drops.ts";
import { pointOn } from "./support/geometry.ts";
import { Player } from "./support/player.ts";
import { quickMouse } from "./support/pointers.ts";
import { scryPrompt, uneven } from "./support/prompts.ts";
import { test } from "./support/test.ts";

test.use({ build: "production", viewport: { width: 1100, height: 1000 } });

for (const across of [false, true]) {
  test(`30 releases in the frame of the last move land right ${across ? "across bins" : "within a bin"}`, async ({
    host,
    player: { prompt },
    devtools,
  }) => {
    const player = new Player(prompt, quickMouse(devtools));
    await host.open(scryPrompt(uneven(["A", "B", "C", "D", "E"])));
    await player.click("Move E to Bottom of library");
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
