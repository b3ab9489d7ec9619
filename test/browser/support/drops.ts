import { expect } from "@playwright/test";
import { pointOn } from "./geometry.ts";
import type { Piles } from "./host.ts";
import type { Player } from "./player.ts";

/**
 * Where a drop on `target` must put `moved`: in its own pile it takes the target's index, and in another it goes
 * before or after the target, by halves.
 */
export function afterDrop(piles: Piles, moved: string, target: string, lowerHalf: boolean): Piles {
  return piles.map((pile) => {
    const rest = pile.filter((id) => id !== moved);
    if (!pile.includes(target)) return rest;
    return rest.toSpliced(pile.indexOf(target) + Number(lowerHalf && !pile.includes(moved)), 0, moved);
  });
}

/** Makes 30 drops in a row, each with no pause before the release, and checks each. Returns the piles left. */
export async function dropThirtyTimes(player: Player, across: boolean): Promise<Piles> {
  let piles = await player.shown();
  for (let drop = 0; drop < 30; drop++) {
    const [longer, shorter] = piles.toSorted((one, other) => other.length - one.length);
    const moved = longer![(drop * 7) % longer!.length]!;
    const targets = across ? shorter! : longer!.filter((id) => id !== moved);
    const target = targets[(drop * 5 + (drop >> 2)) % targets.length]!;
    const down = [0.1, 0.6, 0.4, 0.9][drop % 4]!;
    const to = await pointOn(player.item(target), down);
    await player.lift(moved);
    await player.drop(to);
    piles = afterDrop(piles, moved, target, down > 0.5);
    expect(await player.shown(), `drop ${drop + 1}: ${moved} on ${target}, ${down} of the way down`).toEqual(
      piles,
    );
  }
  return piles;
}
