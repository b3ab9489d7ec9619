// The player's work on one question, and each play that changes it.
//
// A pile says in which order its rows will be sent. Its slots say where they lie on screen. The two differ only
// by the holes that rows have left, and by picks that have not yet moved.
import type { Question } from "../protocol/question.ts";
import { group, placedIn, ungroup } from "./groups.ts";
import {
  deal,
  locate,
  move,
  moveAll,
  moveItem,
  samePile,
  samePiles,
  type Pile,
  type Piles,
  type Place,
  type Row,
} from "./piles.ts";

/** How many steps Undo can take back. Each holds a copy of the piles, which may have thousands of rows. */
export const HISTORY = 100;

/** The keys of a bin's rows, as they lie. The key of a row that has left stays, as its hole. */
export type Slots = readonly number[];

/** What one step of Undo restores. */
interface Arrangement {
  /** Always a legal answer. */
  piles: Piles;
  slots: readonly Slots[];
  /** The keys of the rows whose places the player chose. */
  placed: readonly number[];
  /** While picking in order, the keys picked so far. */
  picks: readonly number[] | undefined;
}

export type Play =
  /** A pick of a row that is picked takes it back. */
  | { type: "pickUp" | "ungroup" | "pick"; key: number }
  /** With `hold`, a held row stays in hand. */
  | { type: "move"; key: number; to: Place; hold?: boolean }
  /** Moves one item, which may be in a group. With `hold`, it is picked up too. */
  | { type: "moveItem"; key: number; to: Place; hold?: boolean }
  /** Puts a row in its own hole in that bin, or else at its end. No other row moves. */
  | { type: "send"; key: number; pile: number }
  | { type: "moveAll"; pile: number }
  | { type: "putDown" | "cancel" | "group" | "undo" | "reset" | "startPicking" | "stopPicking" };

export interface Table extends Arrangement {
  past: readonly Arrangement[];
  /** The row in hand, and the arrangement from before it was picked up. */
  held: { key: number; from: Arrangement } | undefined;
  /** The latest play that changed anything, with the row that it was about. */
  last: { play: Play; key: number | undefined; turn: number } | undefined;
}

const keysOf = (rows: Pile): Slots => rows.map(([key]) => key);

/** What lies in each slot: a row, or nothing for a hole. */
export function rowsIn(slots: Slots, rows: Pile): (Row | undefined)[] {
  const byKey = new Map(rows.map((row) => [row[0], row]));
  return slots.map((key) => byKey.get(key));
}

/** `earlier` is an order that the player made before, to start from in place of the engine's. */
export function setTable(question: Question, earlier?: Piles): Table {
  const dealt = deal(question);
  const piles = earlier ?? dealt;
  const placed = samePiles(piles, dealt) ? [] : [...question.items.keys()];
  const slots = piles.map(keysOf);
  return { piles, slots, placed, picks: undefined, past: [], held: undefined, last: undefined };
}

export function canUndo(table: Table): boolean {
  return putDown(table).past.length > 0;
}

export function canReset({ piles }: Table, question: Question): boolean {
  return !samePiles(piles, deal(question));
}

function arrangementOf({ piles, slots, placed, picks }: Arrangement): Arrangement {
  return { piles, slots, placed, picks };
}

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

/** The picks first, and then the other rows as they lie. */
function inOrder(rows: Pile, slots: Slots, picks: readonly number[] = []): Pile {
  return rowsIn([...new Set([...picks, ...slots])], rows).filter((row) => row !== undefined);
}

/** Only now do the rows of each bin move into the order that was picked. */
function stopPicking<Laid extends Arrangement>(table: Laid): Laid {
  if (!table.picks) return table;
  const slots = table.piles.map((rows, pile) => {
    const slotRows = table.slots[pile] ?? [];
    return samePile(rows, inOrder(rows, slotRows)) ? slotRows : keysOf(rows);
  });
  return { ...table, slots, placed: placedIn(table), picks: undefined };
}

function placing(placed: readonly number[], key: number): readonly number[] {
  return placed.includes(key) ? placed : [...placed, key];
}

/** Any move but a send or a pick. It ends picking, and closes the holes of each bin that it changes, but for the one that the row `left`. */
function rearrange(table: Table, piles: Piles, placed = placedIn(table), left?: number): Table {
  if (samePiles(table.piles, piles)) return table;
  const slots = stopPicking(table).slots.map((slotRows, pile) => {
    const rows = piles[pile] ?? [];
    return pile === left || samePile(rows, table.piles[pile] ?? []) ? slotRows : keysOf(rows);
  });
  const past = table.held ? table.past : remember(table, table);
  return { ...table, piles, slots, placed, picks: undefined, past };
}

function moveRow(table: Table, key: number, to: Place): Table {
  const from = locate(table.piles, key)?.pile;
  return rearrange(
    table,
    move(table.piles, key, to),
    placing(placedIn(table), key),
    from === to.pile ? undefined : from,
  );
}

/** A step in which no row but this one leaves its slot. */
function rearrangeStill(table: Table, change: Partial<Arrangement>): Table {
  const { piles, slots, picks, placed } = { ...table, ...change };
  const ordered = piles.map((rows, pile) => inOrder(rows, slots[pile] ?? [], picks));
  return {
    ...table,
    piles: ordered,
    slots,
    picks,
    placed,
    past: remember(table, table),
  };
}

function send(table: Table, key: number, to: number): Table {
  const piles = move(table.piles, key, { pile: to, index: Infinity });
  if (piles === table.piles || locate(table.piles, key)?.pile === to) return table;
  const slots = table.slots.map((keys, pile) => (pile !== to || keys.includes(key) ? keys : [...keys, key]));
  return rearrangeStill(table, {
    piles,
    slots,
    placed: placing(table.placed, key),
    picks: table.picks?.filter((other) => other !== key),
  });
}

/** A pick is a step even where the row was in its place already, so that Undo takes back that pick. */
function pick(table: Table, key: number): Table {
  const { piles, picks } = table;
  if (!picks || !locate(piles, key)) return table;
  const others = picks.filter((other) => other !== key);
  return rearrangeStill(table, { picks: picks.includes(key) ? others : [...picks, key] });
}

function hold(table: Table, key: number): Table {
  const settled = stopPicking(table);
  return { ...settled, held: { key, from: arrangementOf(settled) } };
}

function undo(table: Table): Table {
  const before = table.past.at(-1);
  if (!before) return table;
  const restored = { ...table, ...before, past: table.past.slice(0, -1) };
  // Undo takes back a pick, but never turns picking on.
  return table.picks ? restored : stopPicking(restored);
}

function change(table: Table, play: Play, question: Question): Table {
  if (play.type === "cancel") return table.held ? { ...table, ...table.held.from, held: undefined } : table;
  if (play.type === "move" && table.held?.key === play.key) {
    const moved = moveRow(table, play.key, play.to);
    return play.hold ? moved : putDown(moved);
  }
  const settled = putDown(table);
  const { piles, picks } = settled;
  switch (play.type) {
    case "putDown":
      return settled;
    case "pickUp":
      return locate(piles, play.key) ? hold(settled, play.key) : settled;
    case "move":
      return moveRow(settled, play.key, play.to);
    case "moveItem": {
      const moved = moveItem(piles, play.key, play.to);
      if (moved === piles) return settled;
      return rearrange(
        play.hold ? hold(settled, play.key) : settled,
        moved,
        placing(placedIn(settled), play.key),
      );
    }
    case "send":
      return send(settled, play.key, play.pile);
    case "moveAll":
      return rearrange(settled, moveAll(piles, play.pile));
    case "group":
      return rearrange(settled, group(piles, question.items, placedIn(settled)));
    case "ungroup":
      return rearrange(settled, ungroup(piles, play.key));
    case "reset": {
      const reset = rearrange(settled, deal(question), []);
      return reset === settled ? settled : { ...reset, slots: reset.piles.map(keysOf) };
    }
    case "startPicking":
      // Undo must not bring back the picks of an earlier round.
      return picks ? settled : { ...settled, picks: [], past: settled.past.map(stopPicking) };
    case "stopPicking":
      return stopPicking(settled);
    case "pick":
      return pick(settled, play.key);
    case "undo":
      return undo(settled);
  }
}

/** The key of the row that a play is about. */
function keyOf(play: Play, { held }: Table): number | undefined {
  if ("key" in play) return play.key;
  return play.type === "putDown" || play.type === "cancel" ? held?.key : undefined;
}

export function apply(table: Table, play: Play, question: Question): Table {
  const next = change(table, play, question);
  if (next === table) return table;
  return { ...next, last: { play, key: keyOf(play, table), turn: (table.last?.turn ?? 0) + 1 } };
}
