import type { Question } from "../protocol/question.ts";
import { group, ungroup } from "./groups.ts";
import { deal, locate, move, moveAll, samePiles, type Piles, type Place } from "./piles.ts";

interface History {
  piles: Piles;
  before: History | undefined;
}

export type Play =
  | { type: "pickUp" | "ungroup"; key: number }
  /** A held row stays in hand only with `keepHolding`. */
  | { type: "move"; key: number; to: Place; keepHolding?: boolean }
  | { type: "moveAll"; pile: number }
  | { type: "putDown" | "cancel" | "group" | "undo" | "reset" };

/** The player's work on one question. `piles` is always a legal answer. */
export interface Table {
  piles: Piles;
  past: History | undefined;
  /** The row in hand, and the piles as they were when it was picked up. */
  held: { key: number; from: Piles } | undefined;
  /** The latest play that changed anything, with the row that it was about. */
  last: { play: Play; key: number | undefined; turn: number } | undefined;
}

function dealAsSent(question: Question): Piles {
  return deal(question, [...question.items.keys()]);
}

/** `order` is a remembered order to start from, in place of the engine's. */
export function setTable(question: Question, order?: readonly number[]): Table {
  const piles = order ? deal(question, order) : dealAsSent(question);
  return { piles, past: undefined, held: undefined, last: undefined };
}

export function canUndo(table: Table): boolean {
  return putDown(table).past !== undefined;
}

export function canReset({ piles }: Table, question: Question): boolean {
  return !samePiles(piles, dealAsSent(question));
}

/** A whole hold is one step of history. */
function putDown(table: Table): Table {
  const { held, piles } = table;
  if (!held) return table;
  const past = samePiles(held.from, piles) ? table.past : { piles: held.from, before: table.past };
  return { ...table, past, held: undefined };
}

function step(table: Table, piles: Piles): Table {
  if (samePiles(table.piles, piles)) return table;
  return table.held
    ? { ...table, piles }
    : { ...table, piles, past: { piles: table.piles, before: table.past } };
}

function change(table: Table, play: Play, question: Question): Table {
  if (play.type === "cancel")
    return table.held ? { ...table, piles: table.held.from, held: undefined } : table;
  if (play.type === "move" && table.held?.key === play.key) {
    const moved = step(table, move(table.piles, play.key, play.to));
    return play.keepHolding ? moved : putDown(moved);
  }
  const settled = putDown(table);
  const { piles, past } = settled;
  switch (play.type) {
    case "putDown":
      return settled;
    case "pickUp":
      return locate(piles, play.key) ? { ...settled, held: { key: play.key, from: piles } } : settled;
    case "move":
      return step(settled, move(piles, play.key, play.to));
    case "moveAll":
      return step(settled, moveAll(piles, play.pile));
    case "group":
      return step(settled, group(piles, question.items));
    case "ungroup":
      return step(settled, ungroup(piles, play.key));
    case "reset":
      return step(settled, dealAsSent(question));
    case "undo":
      return past ? { ...settled, piles: past.piles, past: past.before } : settled;
  }
}

export function apply(table: Table, play: Play, question: Question): Table {
  const next = change(table, play, question);
  if (next === table) return table;
  const ofHeld = play.type === "putDown" || play.type === "cancel";
  const key = "key" in play ? play.key : ofHeld ? table.held?.key : undefined;
  return { ...next, last: { play, key, turn: (table.last?.turn ?? 0) + 1 } };
}
