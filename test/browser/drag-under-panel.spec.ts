// A drag looks for a host's panel only a few times a second. Its drop must not rely on the latest look.
import { boxOf, pointOn } from "./support/geometry.ts";
import { scryPrompt } from "./support/prompts.ts";
import { LAPTOP } from "./support/screens.ts";
import { expect, test } from "./support/test.ts";

test.use(LAPTOP);

test.beforeEach(async ({ host, player }) => {
  await host.open(scryPrompt(["A", "B", "C"]));
  const { x, y, width, height } = await boxOf(player.bin("libraryBottom"));
  await host.restyle(
    `body::after { content: ""; position: fixed; z-index: 500; background: navy;
      left: ${x}px; top: ${y}px; width: ${width}px; height: ${height}px }`,
  );
  await player.lift("A");
});

test("a drop is cancelled if the pointer reaches the panel only as it lets go", async ({ player }) => {
  await player.drop(await pointOn(player.bin("libraryBottom")));
  expect(await player.shown()).toEqual([["A", "B", "C"], []]);
});

test("a drop counts if the pointer leaves the panel only as it lets go", async ({ player }) => {
  await player.pointer.moveTo(await pointOn(player.bin("libraryBottom")));
  await expect(player.ghost).toHaveAttribute("data-note");
  await player.drop(await pointOn(player.item("C")));
  expect(await player.shown()).toEqual([["B", "C", "A"], []]);
});

test("the note goes once the pointer has left the panel", async ({ player }) => {
  await player.pointer.moveTo(await pointOn(player.bin("libraryBottom")));
  await expect(player.ghost).toHaveAttribute("data-note");
  await player.pointer.moveTo(await pointOn(player.item("C")));
  await expect(player.ghost).not.toHaveAttribute("data-note");
});
