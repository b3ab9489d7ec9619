import { expect } from "@playwright/test";
import { boxOf, pointOn } from "./geometry.ts";
import type { Piles } from "./host.ts";
import type { Player } from "./player.ts";

/**
 * Where a drop on `target` must put `moved`: in its own pile it takes the target's index, and in another it goes
 * before or after the target, by halves.
 */
export function afterDrop(piles: Piles, moved: string, target: string, laterHalf: boolean): Piles {
  return piles.map((pile) => {
    const rest = pile.filter((id) => id !== moved);
    if (!pile.includes(target)) return rest;
    return rest.toSpliced(pile.indexOf(target) + Number(laterHalf && !pile.includes(moved)), 0, moved);
  });
}

/** Whether any two of a pile's items stand side by side. A hole may lie between the first two. */
async function runsAcross(player: Player, pile: readonly string[]): Promise<boolean> {
  const boxes = await Promise.all(pile.slice(0, 8).map((id) => boxOf(player.item(id))));
  return boxes.some(({ x }) => x !== boxes[0]!.x);
}

/** Makes 30 drops in a row, each with no pause before the release, and checks each. Returns the piles left. */
export async function dropThirtyTimes(player: Player, across: boolean): Promise<Piles> {
  const isMirrored = await player.prompt.evaluate((root) => root.matches(":dir(rtl)"));
  const at = (id: string, down: number, along: number) =>
    pointOn(player.item(id), down, isMirrored ? 1 - along : along);
  let piles = await player.shown();
  for (let drop = 0; drop < 30; drop++) {
    const [longer, shorter] = piles.toSorted((one, other) => other.length - one.length);
    const moved = longer![(drop * 7) % longer!.length]!;
    const targets = across ? shorter! : longer!.filter((id) => id !== moved);
    const target = targets[(drop * 5 + (drop >> 2)) % targets.length]!;
    const share = [0.1, 0.6, 0.4, 0.9][drop % 4]!;
    // The other coordinate is in the opposite half, so a drop that went by it would land wrong.
    const pile = across ? shorter! : longer!;
    const isBeside = pile.length > 1 && (await runsAcross(player, pile));
    const [down, along] = isBeside ? [1 - share, share] : [share, pile.length > 1 ? 1 - share : share];
    const to = await at(target, down, along);
    await player.lift(await at(moved, 0.3, 0.4));
    await player.drop(to);
    piles = afterDrop(piles, moved, target, share > 0.5);
    expect(
      await player.shown(),
      `drop ${drop + 1}: ${moved} on ${target}, ${share} of the way along`,
    ).toEqual(piles);
  }
  return piles;
}
