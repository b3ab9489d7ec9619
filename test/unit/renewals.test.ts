import { expect, test } from "vitest";
import type { Pile, Row } from "../../src/model/piles.ts";
import { keyMovedFarForward } from "../../src/parts/renewals.ts";

const PILE: Pile = Array.from({ length: 30 }, (_, key): Row => [key]);

function moved(rows: Pile, from: number, to: number): Pile {
  return rows.toSpliced(from, 1).toSpliced(to, 0, rows[from]!);
}

test("a row gets a new React key only if it passes ten or more towards the front", () => {
  for (const from of PILE.keys()) {
    for (const to of PILE.keys()) {
      const expected = from - to >= 10 ? from : undefined;
      expect(keyMovedFarForward(PILE, moved(PILE, from, to)), `from ${from} to ${to}`).toBe(expected);
    }
  }
});

test("no row does if it is a group, or if anything else has changed", () => {
  const withGroup: Pile = [...PILE, [30, 31]];
  expect(keyMovedFarForward(withGroup, moved(withGroup, 30, 0))).toBeUndefined();
  expect(keyMovedFarForward(PILE, moved(moved(PILE, 20, 0), 25, 24))).toBeUndefined();
  expect(keyMovedFarForward(PILE, [[30], ...PILE.slice(1)])).toBeUndefined();
  expect(keyMovedFarForward(PILE, moved(PILE, 20, 0).slice(0, -1))).toBeUndefined();
});
