// The driver's `arrange`: checks a whole arrangement, and then makes it one move at a time.
import { toPiles } from "../model/piles.ts";
import { NO_RULE } from "../protocol/bins.ts";
import { all, button, comesAfter, idsOf, maxOf, nameOf, reach, rowsIn, sendButton } from "./dom.ts";
import type { Finder } from "./finder.ts";
import { theBin, type Gestures } from "./gestures.ts";
import { planMoves } from "./planMoves.ts";

export function createArrange(
  { prompt, bins, findBin, rowWith, rowsNamed }: Finder,
  { press, putDown, moveToEnd, sendButtonTo, put }: Gestures,
): (piles: readonly (readonly string[])[]) => Promise<void> {
  /** The ids that each entry of an arrangement stands for. Two groups may have one name. */
  function readArrangement(piles: readonly (readonly string[])[]): string[][][] {
    const { length } = bins();
    if (!Array.isArray(piles) || piles.length !== length || !piles.every(Array.isArray))
      throw new Error(`An arrangement needs one list of cards for each pile, and the prompt has ${length}.`);
    const left = new Set(rowsIn(prompt()).flatMap(idsOf));

    function take(card: string): string[] {
      const named = rowsNamed(card).map(idsOf);
      const meant = named.length > 0 ? named : [idsOf(rowWith(card)).filter((id) => id === card)];
      const ids = meant.find((each) => each.every((id) => left.has(id)));
      if (!ids) throw new Error(`The arrangement has "${card}" twice.`);
      for (const id of ids) left.delete(id);
      return ids;
    }

    const read = piles.map((cards: readonly string[]) => cards.map(take));
    const lacking = rowsIn(prompt()).flatMap((each) => {
      const ids = idsOf(each);
      return ids.every((id) => left.has(id)) ? nameOf(each) : ids.filter((id) => left.has(id));
    });
    if (lacking.length > 0) throw new Error(`The arrangement lacks: ${lacking.join("; ")}.`);
    return read;
  }

  /** Throws if an arrangement breaks a `max` or an `accepts`. `wanted` has an id for each row of each bin. */
  async function checkAllowed(wanted: readonly string[][]): Promise<void> {
    for (const [pile, ids] of wanted.entries()) {
      const bin = findBin(pile);
      for (const each of ids.map(rowWith)) {
        if (!bin.contains(each)) await sendButtonTo(each, bin);
      }
      if (ids.length > maxOf(bin))
        throw new Error(
          `${theBin(bin)} takes at most ${maxOf(bin)}, and the arrangement gives it ${ids.length}.`,
        );
    }
  }

  /** Brings each card to its bin, where some bin has a `max`. No card is in a group then. */
  async function fillBins(wanted: readonly string[][]): Promise<void> {
    // A card's key in the plan is its index here.
    const ids = wanted.flat();
    const goals = wanted.flatMap((cards, pile) => cards.map(() => pile));
    const rules = bins().map((bin) => ({ ...NO_RULE, max: maxOf(bin), refused: new Set<number>() }));
    const keysByPile = bins().map((): number[] => []);
    for (const [key, id] of ids.entries()) {
      const card = await reach(rowWith(id));
      for (const [pile, bin] of bins().entries()) {
        if (bin.contains(card)) keysByPile[pile]?.push(key);
        else if (!sendButton(card, pile)) rules[pile]?.refused.add(key);
      }
    }
    const moves = planMoves({ rules }, toPiles(keysByPile), goals);
    if (!moves)
      throw new Error(
        "The driver finds no moves that lead to this arrangement: the bins on the way are full.",
      );
    for (const { key, pile } of moves) await put(rowWith(ids[key] ?? ""), findBin(pile));
  }

  /** Brings these rows to a bin, in this order. The first stay for as long as they lie in order, and each other goes to the end in its turn. */
  async function orderBin(bin: HTMLElement, ids: readonly string[]): Promise<void> {
    let lastKept: HTMLElement | undefined;
    let hasMovedOne = false;
    for (const id of ids) {
      const next = rowWith(id);
      const isInBin = bin.contains(next);
      if (!hasMovedOne && isInBin && (!lastKept || comesAfter(next, lastKept))) {
        lastKept = next;
        continue;
      }
      hasMovedOne = true;
      if (isInBin) await moveToEnd(next);
      else await put(next, bin);
    }
  }

  async function arrange(piles: readonly (readonly string[])[]): Promise<void> {
    const wanted = readArrangement(piles);
    const firstIds = wanted.map((entries) => entries.map(([id = ""]) => id));
    await putDown();
    await checkAllowed(firstIds);
    // Until picking ends, the cards do not lie in their order.
    const [picking] = all('[data-control="pickInOrder"][aria-pressed="true"]', prompt());
    if (picking) await press(picking);
    for (const [id = "", ...rest] of wanted.flat()) {
      const holder = rowWith(id);
      if (idsOf(holder).length > rest.length + 1) await press(button(await reach(holder), "ungroup"));
    }
    if (bins().some((bin) => maxOf(bin) < Infinity)) await fillBins(firstIds);
    for (const [pile, ids] of firstIds.entries()) await orderBin(findBin(pile), ids);
  }

  return arrange;
}
