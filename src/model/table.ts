import type { Question } from "../protocol/question.ts";
import { group, ungroup } from "./groups.ts";
import { deal, locate, move, moveAll, moveItem, samePiles, type Piles, type Place } from "./piles.ts";

/** How many steps Undo can take back. Each holds a copy of the piles, which may have thousands of rows. */
export const HISTORY = 100;

/** What one step of Undo restores. */
interface Arrangement {
  /** Always a legal answer. */
  piles: Piles;
  /** The keys of the rows whose places the player chose. */
  placed: readonly number[];
  /** While picking in order, the keys picked so far. */
  picks: readonly number[] | undefined;
}

export type Play =
  | { type: "pickUp" | "ungroup" | "pick"; key: number }
  /** With `hold`, a held row stays in hand. */
  | { type: "move"; key: number; to: Place; hold?: boolean }
  /** Moves one item, which may be in a group. With `hold`, it is picked up too. */
  | { type: "moveItem"; key: number; to: Place; hold?: boolean }
  | { type: "moveAll"; pile: number }
  | { type: "putDown" | "cancel" | "group" | "undo" | "reset" | "startPicking" | "stopPicking" };

/** The player's work on one question. */
export interface Table extends Arrangement {
  past: readonly Arrangement[];
  /** The row in hand, and the arrangement from before it was picked up. */
  held: { key: number; from: Arrangement } | undefined;
  /** The latest play that changed anything, with the row that it was about. */
  last: { play: Play; key: number | undefined; turn: number } | undefined;
}

/** `earlier` is an order that the player made before, to start from in place of the engine's. */
export function setTable(question: Question, earlier?: Piles): Table {
  const dealt = deal(question);
  const placed = earlier && !samePiles(earlier, dealt) ? [...question.items.keys()] : [];
  return { piles: earlier ?? dealt, placed, picks: undefined, past: [], held: undefined, last: undefined };
}

export function canUndo(table: Table): boolean {
  return putDown(table).past.length > 0;
}

export function canReset({ piles }: Table, question: Question): boolean {
  return !samePiles(piles, deal(question));
}

const arrangementOf = ({ piles, placed, picks }: Arrangement): Arrangement => ({ piles, placed, picks });

function remember({ past }: Table, before: Arrangement): Arrangement[] {
  return [...past, arrangementOf(before)].slice(-HISTORY);
}

/** A whole hold is one step of history. */
function putDown(table: Table): Table {
  const { held, piles } = table;
  if (!held) return table;
  if (samePiles(held.from.piles, piles)) return { ...table, placed: held.from.placed, held: undefined };
  return { ...table, past: remember(table, held.from), held: undefined };
}

/** Any step but a pick ends picking, since the picks may no longer be the first places. */
function step(table: Table, piles: Piles, placed = table.placed): Table {
  if (samePiles(table.piles, piles)) return table;
  return {
    ...table,
    piles,
    placed,
    picks: undefined,
    past: table.held ? table.past : remember(table, table),
  };
}

function placing({ placed }: Table, key: number): readonly number[] {
  return placed.includes(key) ? placed : [...placed, key];
}

function hold(table: Table, key: number): Table {
  const settled = { ...table, picks: undefined };
  return { ...settled, held: { key, from: arrangementOf(settled) } };
}

/** A pick is a step even where the row was in its place already, so that Undo takes back that pick. */
function pick(table: Table, key: number): Table {
  const { piles, picks } = table;
  const from = locate(piles, key);
  if (!from || !picks || picks.includes(key)) return table;
  const index = piles[from.pile]!.findIndex(([other]) => !picks.includes(other));
  return {
    ...table,
    piles: move(piles, key, { pile: from.pile, index }),
    placed: placing(table, key),
    picks: [...picks, key],
    past: remember(table, table),
  };
}

function change(table: Table, play: Play, question: Question): Table {
  if (play.type === "cancel") return table.held ? { ...table, ...table.held.from, held: undefined } : table;
  if (play.type === "move" && table.held?.key === play.key) {
    const moved = step(table, move(table.piles, play.key, play.to), placing(table, play.key));
    return play.hold ? moved : putDown(moved);
  }
  const settled = putDown(table);
  const { piles, placed, picks, past } = settled;
  switch (play.type) {
    case "putDown":
      return settled;
    case "pickUp":
      return locate(piles, play.key) ? hold(settled, play.key) : settled;
    case "move":
      return step(settled, move(piles, play.key, play.to), placing(settled, play.key));
    case "moveItem": {
      const moved = moveItem(piles, play.key, play.to);
      if (moved === piles) return settled;
      return step(play.hold ? hold(settled, play.key) : settled, moved, placing(settled, play.key));
    }
    case "moveAll":
      return step(settled, moveAll(piles, play.pile));
    case "group":
      return step(settled, group(piles, question.items, placed));
    case "ungroup":
      return step(settled, ungroup(piles, play.key));
    case "reset":
      return step(settled, deal(question), []);
    case "startPicking":
      return picks ? settled : { ...settled, picks: [] };
    case "stopPicking":
      return picks ? { ...settled, picks: undefined } : settled;
    case "pick":
      return pick(settled, play.key);
    case "undo": {
      const before = past.at(-1);
      // Undo takes back a pick, but never turns picking on.
      return before
        ? { ...settled, ...before, picks: picks && before.picks, past: past.slice(0, -1) }
        : settled;
    }
  }
}

export function apply(table: Table, play: Play, question: Question): Table {
  const next = change(table, play, question);
  if (next === table) return table;
  const ofHeld = play.type === "putDown" || play.type === "cancel";
  const key = "key" in play ? play.key : ofHeld ? table.held?.key : undefined;
  return { ...next, last: { play, key, turn: (table.last?.turn ?? 0) + 1 } };
}
