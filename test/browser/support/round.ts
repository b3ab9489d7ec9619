import { expect } from "@playwright/test";
import { boxOf, near, pointOn } from "./geometry.ts";
import type { Host } from "./host.ts";
import { isGhostOnTop } from "./markup.ts";
import type { Player } from "./player.ts";
import { scryPrompt } from "./prompts.ts";

export const SCRY_3 = scryPrompt(["A", { name: "B", manaCost: "{1}{U}", text: "{T}: Draw a card." }, "C"]);

/** Below the prompt, where a clipped host would cut the dragged card off and the page would cover it. */
const AFIELD = { x: 400, y: 665 };

/** Drags C out of the prompt and into the bottom bin, and checks that it stays under the pointer and on top. */
async function dragAfield(player: Player): Promise<void> {
  const face = await boxOf(player.face("C"));
  const grabbed = await pointOn(player.item("C"), 0.3);
  const to = await pointOn(player.bin("libraryBottom"));
  await player.lift(grabbed);
  await player.pointer.moveTo(AFIELD);
  const carried = { ...face, x: face.x + AFIELD.x - grabbed.x, y: face.y + AFIELD.y - grabbed.y };
  await expect.poll(() => boxOf(player.ghost), "the card is under the pointer").toEqual(near(carried));
  expect(await player.ghost.evaluate(isGhostOnTop), "the card is on top").toBe(true);
  await player.drop(to);
}

/** Answers `SCRY_3` by dragging, clicking and keys, and checks what the engine got. */
export async function playRound(host: Host, player: Player): Promise<void> {
  await player.expectShown([["A", "B", "C"], []]);
  await dragAfield(player);
  await player.drag("A", player.item("B"), 0.2);
  await player.expectShown([["B", "A"], ["C"]]);
  await player.click("Move B to Bottom of library");
  await expect(player.grip("B")).toBeFocused();
  await player.press("Space", "ArrowUp", "Space");
  await player.click("Confirm");
  await host.expectAnswers([["A"], ["B", "C"]]);
}
