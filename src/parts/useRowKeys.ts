import { useState } from "react";
import type { Pile } from "../model/piles.ts";
import { SCREENFUL } from "./useNearRows.ts";

/**
 * React keys for a pile's rows. For a row that goes up, React moves every row that it passed, and the browser lays
 * each of those out anew. So a row that goes up a long way gets a new key, and is the only one made again.
 */
export function useRowKeys(rows: Pile): (key: number) => string {
  const [seen, setSeen] = useState({ rows, jumps: new Map<number, number>() });
  let { jumps } = seen;
  if (seen.rows !== rows) {
    const before = new Map(seen.rows.map(([key], index) => [key, index]));
    jumps = new Map(jumps);
    for (const [index, [key]] of rows.entries()) {
      if ((before.get(key) ?? 0) - index > SCREENFUL) jumps.set(key, (jumps.get(key) ?? 0) + 1);
    }
    setSeen({ rows, jumps });
  }
  return (key) => `${key}.${jumps.get(key) ?? 0}`;
}
