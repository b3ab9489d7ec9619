// In which order cards can go to their bins, where a bin may be full. A card may have to make way, and come back.
import { move, swap, type Piles } from "../model/piles.ts";
import { verdictOnMove, type Ruled } from "../model/rules.ts";

export interface Move {
  /** The card. */
  key: number;
  /** The bin to send it to. */
  pile: number;
}

/** Some moves, and the piles that they lead to. */
interface Way {
  moves: Move[];
  piles: Piles;
}

/** A search for an arrangement that cannot be reached could go on for long. It gives up after this many others. */
const MOST_SEARCHED = 50_000;

/** Each way that is one allowed move longer. */
function* longerWays(ruled: Ruled, { moves, piles }: Way): Generator<Way> {
  for (const [key] of piles.flat()) {
    for (const pile of piles.keys()) {
      const { refusal, displaced } = verdictOnMove(ruled, piles, key, pile);
      if (refusal) continue;
      const after =
        displaced === undefined ? move(piles, key, { pile, index: Infinity }) : swap(piles, key, displaced);
      yield { moves: [...moves, { key, pile }], piles: after };
    }
  }
}

function countMisplaced(piles: Piles, goals: readonly number[]): number {
  return piles.flatMap((rows, pile) => rows.filter(([key]) => goals[key] !== pile)).length;
}

/** The shortest way on from `start` after which fewer cards are in a wrong bin. */
function findProgress(ruled: Ruled, start: Way, goals: readonly number[]): Way | undefined {
  // Two cards are alike to the search if they have one goal, and the same bins refuse them.
  const kinds = goals.map(
    (goal, key) => `${goal} ${ruled.rules.map(({ refused }) => refused.has(key)).join()}`,
  );
  const describe = (piles: Piles): string =>
    JSON.stringify(piles.map((rows) => rows.map(([key]) => kinds[key] ?? "").sort()));

  const misplaced = countMisplaced(start.piles, goals);
  const seen = new Set([describe(start.piles)]);
  const queue = [start];
  for (const way of queue) {
    for (const next of longerWays(ruled, way)) {
      if (countMisplaced(next.piles, goals) < misplaced) return next;
      const description = describe(next.piles);
      if (!seen.has(description) && seen.size < MOST_SEARCHED) {
        seen.add(description);
        queue.push(next);
      }
    }
  }
  return undefined;
}

/**
 * The moves that bring each card to its bin, which is `goals[key]`. There are none if the rules leave no way.
 * Every move can be taken back by another, so a step towards the goal never shuts the way to it.
 */
export function planMoves(ruled: Ruled, piles: Piles, goals: readonly number[]): Move[] | undefined {
  let way: Way | undefined = { moves: [], piles };
  while (way && countMisplaced(way.piles, goals) > 0) way = findProgress(ruled, way, goals);
  return way?.moves;
}
