// The player's work on one question, and each play that changes it. Every input ends in `apply`.
// "Picking" is the mode of `Pick in order`, in which each tapped card gets the next number of its pile.
import type { Question } from "../protocol/question.ts";
import {
  arrangementOf,
  moveRow,
  rearrange,
  sendRow,
  stopPicking,
  swapRows,
  togglePick,
  withKey,
  type Arrangement,
} from "./arrangement.ts";
import { deal } from "./deal.ts";
import { group, placedIn, ungroup } from "./groups.ts";
import { meetMinimums } from "./minimums.ts";
import { locate, moveAll, moveItem, samePiles, toPiles, type Piles, type Place } from "./piles.ts";
import {
  allowsGroups,
  canTakeAll,
  findBreach,
  isRanked,
  isRestricted,
  verdictOnMove,
  ruleOf,
  type Verdict,
} from "./rules.ts";
import { keysOf } from "./slots.ts";

/** How many steps Undo can take back. Each holds a copy of the piles, which may have thousands of rows. */
export const MAX_UNDO_STEPS = 100;

export type Play =
  /** Takes a row in hand, to be placed by the next tap or moved by keys. */
  | { type: "pickUp"; key: number }
  /** While picking, gives a row the next number. A row that has one gives it back. */
  | { type: "pick"; key: number }
  | { type: "ungroup"; key: number }
  /** With `hold`, a held row stays in hand. */
  | { type: "move"; key: number; to: Place; hold?: boolean }
  /** Moves one item, which may be in a group. With `hold`, it is picked up too. */
  | { type: "moveItem"; key: number; to: Place; hold?: boolean }
  /**
   * Puts a row in a free slot of that bin, so that no other row moves. In a full bin of one, the two cards swap.
   * `areHolesHidden` says that the bin is drawn as rows, which close up, and show any empty places after the last.
   */
  | { type: "send"; key: number; pile: number; areHolesHidden?: boolean }
  | { type: "moveAll"; pile: number }
  | { type: "putDown" | "cancel" | "group" | "undo" | "reset" | "startPicking" | "stopPicking" };

/** A play that changed something or was refused, for the words that are spoken of it. */
export interface LastPlay extends Verdict {
  play: Play;
  /** The key of the row that it was about. */
  key: number | undefined;
  /** The piles in which it changed the number of rows. */
  resized: readonly number[];
  /** Counts the plays, so that two alike can be told apart. */
  playCount: number;
}

export interface Table extends Arrangement {
  /** What Undo goes back to, the latest last. */
  past: readonly Arrangement[];
  /** The row in hand, and the arrangement from before it was picked up. */
  held: { key: number; from: Arrangement } | undefined;
  last: LastPlay | undefined;
}

/** `earlier` is an order that the player made before, to start from in place of the engine's. */
export function createTable(question: Question, earlier?: Piles): Table {
  const dealt = deal(question);
  const piles = earlier ?? dealt;
  // In an order that the player made, every place counts as chosen, so `Group alike` moves no row.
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

/** The pile that a play would put a row in. */
export function targetOf(play: Play): number | undefined {
  if (play.type === "send") return play.pile;
  return "to" in play ? play.to.pile : undefined;
}

/**
 * What would come of moving this row to that pile. A held row is judged from where it was picked up, since a bin that
 * it has only passed through goes back to what it was.
 */
export function verdictOn(table: Table, question: Question, key: number, pile: number): Verdict {
  const { piles } = table.held?.key === key ? table.held.from : table;
  return verdictOnMove(question, piles, key, pile);
}

function pastWith(past: Table["past"], before: Arrangement): Arrangement[] {
  return [...past, arrangementOf(before)].slice(-MAX_UNDO_STEPS);
}

/** Applies `next`, and adds a step of Undo unless a row is held. A whole hold is one step, added when the row is put down. */
function withUndoStep(table: Table, next: Arrangement): Table {
  if (next === table) return table;
  return { ...table, ...arrangementOf(next), past: table.held ? table.past : pastWith(table.past, table) };
}

function pickUp(table: Table, key: number): Table {
  const start = stopPicking(table);
  return { ...start, held: { key, from: arrangementOf(start) } };
}

function putDown(table: Table): Table {
  const { held, piles } = table;
  if (!held) return table;
  if (samePiles(held.from.piles, piles)) return { ...table, placed: held.from.placed, held: undefined };
  return { ...table, past: pastWith(table.past, held.from), held: undefined };
}

function putBack(table: Table): Table {
  return { ...table, ...table.held?.from, held: undefined };
}

function undo(table: Table): Table {
  const before = table.past.at(-1);
  if (!before) return table;
  const restored = { ...table, ...before, past: table.past.slice(0, -1) };
  // Undo takes back a pick, but never turns picking on.
  return table.picks ? restored : stopPicking(restored);
}

function reset(table: Table, question: Question): Table {
  if (!canReset(table, question)) return table;
  return withUndoStep(table, createTable(question));
}

/** Moves a row that the rules allow to move. In a bin with no order, it stays where it is. */
function move(table: Table, question: Question, key: number, to: Place): Table {
  const isInItsBin = ({ piles }: Arrangement): boolean => locate(piles, key)?.pile === to.pile;
  const { isOrdered } = ruleOf(question, to.pile);
  if (!isOrdered && isInItsBin(table)) return table;

  // In a restricted prompt, a held row may have swapped with a card on its way. So each of its moves starts from where it
  // was picked up, which takes that swap back.
  const start = table.held && isRestricted(question) ? table.held.from : table;
  // A held card that comes back to its own bin, which has no order, returns to its old place.
  if (!isOrdered && isInItsBin(start)) return withUndoStep(table, start);
  const { displaced } = verdictOn(table, question, key, to.pile);
  const next =
    displaced === undefined ? moveRow(start, key, to) : stopPicking(swapRows(start, key, displaced));
  return samePiles(next.piles, table.piles) ? table : withUndoStep(table, next);
}

function send(table: Table, question: Question, play: Play & { type: "send" }): Table {
  const { key, pile, areHolesHidden } = play;
  const { displaced } = verdictOn(table, question, key, pile);
  if (displaced !== undefined) return withUndoStep(table, swapRows(table, key, displaced));
  if (ruleOf(question, pile).max === Infinity) return withUndoStep(table, sendRow(table, key, pile, "own"));
  // In a bin with a `max`, a card takes the first empty place that the player sees.
  return withUndoStep(table, sendRow(table, key, pile, areHolesHidden ? "none" : "first"));
}

function moveOneItem(table: Table, question: Question, play: Play & { type: "moveItem" }): Table {
  const { key, to, hold } = play;
  // A restricted prompt has no groups, so this is an ordinary move.
  if (isRestricted(question)) return move(table, question, key, to);
  const piles = moveItem(table.piles, key, to);
  if (piles === table.piles) return table;
  const start = hold ? pickUp(table, key) : table;
  const next = rearrange(start, piles);
  return next === start ? start : withUndoStep(start, { ...next, placed: withKey(next.placed, key) });
}

/** A pick is a step even where the row was in its place already, so that Undo takes back that pick. */
function pick(table: Table, question: Question, key: number): Table {
  const at = locate(table.piles, key);
  if (!at || !isRanked(question, at.pile)) return table;
  return withUndoStep(table, togglePick(table, key));
}

function startPicking(table: Table): Table {
  if (table.picks) return table;
  // Undo must not bring back the picks of an earlier round.
  return { ...table, picks: [], past: table.past.map(stopPicking) };
}

/** Any play, on a table with no row in hand. */
function playEmptyHanded(table: Table, play: Play, question: Question): Table {
  const { piles } = table;
  switch (play.type) {
    case "putDown":
    case "cancel":
      return table;
    case "pickUp":
      return locate(piles, play.key) ? pickUp(table, play.key) : table;
    case "move":
      return move(table, question, play.key, play.to);
    case "moveItem":
      return moveOneItem(table, question, play);
    case "send":
      return send(table, question, play);
    case "moveAll":
      if (!canTakeAll(question, play.pile)) return table;
      return withUndoStep(table, rearrange(table, moveAll(piles, play.pile)));
    case "group":
      if (!allowsGroups(question)) return table;
      return withUndoStep(table, rearrange(table, group(piles, question.items, placedIn(table))));
    case "ungroup":
      return withUndoStep(table, rearrange(table, ungroup(piles, play.key)));
    case "reset":
      return reset(table, question);
    case "startPicking":
      return startPicking(table);
    case "stopPicking":
      return stopPicking(table);
    case "pick":
      return pick(table, question, play.key);
    case "undo":
      return undo(table);
  }
}

/** Whether a play goes on with the row in hand. Any other play puts that row down first. */
function continuesHold({ held }: Table, play: Play): boolean {
  if (!held) return false;
  return play.type === "cancel" || (play.type === "move" && play.key === held.key);
}

/**
 * Ends a hold before another play. If that play sends the held row on, in a restricted prompt, the row is first put
 * back, which undoes any swap that it made on its way.
 */
function endHold(table: Table, play: Play, question: Question): Table {
  const isSentOn = (play.type === "send" || play.type === "moveItem") && play.key === table.held?.key;
  return isSentOn && isRestricted(question) ? putBack(table) : putDown(table);
}

function playHeld(table: Table, play: Play, question: Question): Table {
  // The only other play that goes on with a hold is "cancel".
  if (play.type !== "move") return putBack(table);
  const moved = move(table, question, play.key, play.to);
  return play.hold ? moved : putDown(moved);
}

/** The key of the row that a play is about. */
function keyOf(play: Play, { held }: Table): number | undefined {
  if ("key" in play) return play.key;
  return play.type === "putDown" || play.type === "cancel" ? held?.key : undefined;
}

function resizedPiles(before: Piles, after: Piles): number[] {
  return [...after.keys()].filter((pile) => after[pile]?.length !== before[pile]?.length);
}

/** The table after a play. A play that the rules forbid moves nothing, and is only noted in `last`. */
export function apply(table: Table, play: Play, question: Question): Table {
  const isHeld = continuesHold(table, play);
  const start = isHeld ? table : endHold(table, play, question);
  const key = keyOf(play, table);
  const pile = targetOf(play);
  const verdict = key === undefined || pile === undefined ? {} : verdictOn(start, question, key, pile);
  const last = { ...verdict, play, key, playCount: (table.last?.playCount ?? 0) + 1 };
  if (verdict.refusal) return { ...table, last: { ...last, resized: [] } };

  const next = isHeld ? playHeld(start, play, question) : playEmptyHanded(start, play, question);
  if (next === table) return table;
  return { ...next, last: { ...last, resized: resizedPiles(table.piles, next.piles) } };
}

/** Moves cards until each bin has its `min`, or as much of it as it can get. */
export function withMinimumsMet(table: Table, question: Question): Table {
  return withUndoStep(table, rearrange(table, meetMinimums(question, table.piles)));
}

/**
 * The table when the rules of the `former` question give way to those of `question`. It has no history, since Undo
 * could lead to piles that are now forbidden. The player's work stays if it is still allowed.
 */
export function underNewRules(table: Table, former: Question, question: Question): Table {
  const kept = stopPicking(putDown(table));
  const { piles } = kept;
  const hasNoWorkToKeep = !table.last && samePiles(piles, deal(former));
  if (hasNoWorkToKeep || findBreach(question, piles)) return createTable(question);

  const hasGroups = piles.flat().some((row) => row.length > 1);
  if (hasGroups) return createTable(question, toPiles(piles.map((rows) => rows.flat())));

  // The bins are fitted anew, perhaps for fewer cards, so their holes close. The reason for a refusal may no longer hold.
  const last = kept.last?.refusal ? undefined : kept.last;
  return { ...kept, slots: piles.map(keysOf), past: [], last };
}
