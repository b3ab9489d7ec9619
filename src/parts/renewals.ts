// When a row moves towards the front, React leaves its element where it is, and inserts each row that it passed anew.
// The browser must then style and lay out all of those. With a new key, React inserts only the row that moved.
import { useState } from "react";
import { useBoardState } from "../board/board.ts";
import type { Pile } from "../model/piles.ts";

/** Below this many rows, reinserting them costs no more than remounting the one that moved. */
const LEAST_ROWS_PASSED = 10;

/** How often each row has had a new React key, by the row's own key. */
export type Renewals = ReadonlyMap<number, number>;

const NO_RENEWALS: Renewals = new Map();

/** The key of the row that has moved far towards the front, if nothing else has changed. */
export function keyMovedFarForward(before: Pile, after: Pile): number | undefined {
  if (before.length !== after.length) return undefined;
  const to = after.findIndex(([key], index) => key !== before[index]?.[0]);
  const moved = after[to];
  // A group that is drawn anew would close its list of items.
  if (!moved || moved.length > 1) return undefined;

  const from = before.findIndex(([key]) => key === moved[0]);
  if (from - to < LEAST_ROWS_PASSED) return undefined;
  const othersBefore = before.filter((_, index) => index !== from);
  const othersAfter = after.filter((_, index) => index !== to);
  const isOnlyChange = othersAfter.every(([key], index) => key === othersBefore[index]?.[0]);
  return isOnlyChange ? moved[0] : undefined;
}

export function useRenewals(rows: Pile): Renewals {
  // What the host draws may have a state of its own, which a new key would lose.
  const hostDraws = useBoardState(({ art }) => Boolean(art.renderCard ?? art.renderRow));
  const [last, setLast] = useState({ rows, renewals: NO_RENEWALS });
  if (rows === last.rows) return last.renewals;

  let { renewals } = last;
  const key = hostDraws ? undefined : keyMovedFarForward(last.rows, rows);
  if (key !== undefined) renewals = new Map(renewals).set(key, (renewals.get(key) ?? 0) + 1);
  setLast({ rows, renewals });
  return renewals;
}

export function reactKeyOf(key: number, renewals: Renewals): string {
  return `${key} ${renewals.get(key) ?? 0}`;
}
