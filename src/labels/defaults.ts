import type { Fault, ProblemCode } from "../protocol/problem.ts";

/** A card, or a group, and where it stands. */
export interface Standing {
  card: string;
  pile: string;
  /** As `rank` words it: `3`, or `16-45` for a group. */
  rank: string;
  /** How many items the pile has. */
  count: number;
}

const PROBLEMS: Record<ProblemCode, (detail: string) => string> = {
  notAnObject: () => "is not an object",
  notAList: () => "is not a list",
  notAString: () => "is not a string",
  missing: () => "is missing",
  duplicateId: (id) => `is "${id}", which is used twice`,
  noZones: () => "has no zone to put the cards in",
  wrongType: (type) => `is "${type}", which is not this prompt's type`,
  tooMany: (limit) => `has more than ${Number(limit).toLocaleString("en")} entries, the limit`,
};

const SYMBOLS: Record<string, string> = {
  W: "white",
  U: "blue",
  B: "black",
  R: "red",
  G: "green",
  C: "colorless",
  S: "snow",
  T: "tap",
  Q: "untap",
  E: "energy",
};

/** A to Z, then AA: letters, so that a mark is never taken for a rank. */
function letters(copy: number): string {
  return copy > 0 ? letters(Math.floor((copy - 1) / 26)) + String.fromCharCode(65 + ((copy - 1) % 26)) : "";
}

const at = ({ pile, rank, count }: Standing): string => `${pile}, position ${rank} of ${count}`;

/** Every string that the kit shows or speaks, in English. */
export const defaultLabels = {
  // Titles, for a prompt that has none.
  reorderTitle: "Choose an order",
  scryTitle: "Sort these cards",
  source: "Source",
  targets: "Targets",
  /** A target that comes with no text. */
  target: (kind: string, id: string): string => (id.startsWith(kind) ? id : `${kind} ${id}`),

  // Piles.
  libraryTop: "Top of library",
  libraryBottom: "Bottom of library",
  graveyard: "Graveyard",
  exile: "Exile",
  hand: "Hand",
  unnamedZone: "Unnamed zone",
  triggerOrder: "Trigger order",
  cardOrder: "Card order",
  /** On a card's buttons, where there is less room. */
  libraryTopShort: "Top",
  libraryBottomShort: "Bottom",
  empty: "No cards",
  count: (count: number): string => String(count),

  // The two ends of a pile.
  triggersFirst: "Resolves first",
  triggersLast: "Resolves last",
  cardsFirst: "Top",
  cardsLast: "Bottom",
  libraryTopFirst: "Drawn next",
  libraryTopLast: "Last of these",
  libraryBottomFirst: "First of these",
  libraryBottomLast: "Very bottom",
  graveyardFirst: "Put there first",
  graveyardLast: "Ends on top",

  // Cards.
  unnamed: "Unknown card",
  /** Tells cards, or bins, of one name apart. `copy` counts from 1. */
  mark: letters,
  marked: (name: string, mark: string): string => `${name} (${mark})`,
  grouped: (name: string, count: number): string => `${name} x${count}`,
  times: (count: number): string => `x${count}`,
  rank: (first: number, last: number): string => (first === last ? `${first}` : `${first}-${last}`),
  /** `{G/U/P}` has the parts G, U and P. */
  symbol: (parts: readonly string[]): string => {
    const words = parts.filter((part) => part !== "P").map((part) => SYMBOLS[part] ?? part);
    if (/^[TQE]$/.test(parts.join())) return words.join();
    return [parts.includes("P") && "Phyrexian", words.join(" or "), "mana"].filter(Boolean).join(" ");
  },

  // A row's buttons.
  /** The name of the grip, which shows the rank. `action` is one of the next three. */
  ranked: (rank: string, action: string): string => `${rank}. ${action}`,
  pickUp: (card: string): string => `Pick up ${card}`,
  putDown: (card: string): string => `Put down ${card}`,
  placeAt: (held: string, card: string): string => `Put ${held} in the place of ${card}`,
  moveTo: (card: string, pile: string): string => `Move ${card} to ${pile}`,
  moveUp: (card: string): string => `Move ${card} up`,
  moveDown: (card: string): string => `Move ${card} down`,
  moveFirst: (card: string): string => `Move ${card} first`,
  moveLast: (card: string): string => `Move ${card} last`,
  look: (card: string): string => `Look at ${card}`,
  detailsOf: (group: string): string => `Details of ${group}`,
  ungroup: "Ungroup",
  ungroupOf: (group: string): string => `Ungroup ${group}`,

  // Other buttons.
  moveAll: "Move all",
  moveAllTo: (pile: string): string => `Move all to ${pile}`,
  undo: "Undo",
  reset: "Reset",
  groupAlike: "Group alike",
  confirm: "Confirm",
  answerAgain: "Answer again",
  turnOver: "Turn over",
  close: "Close",

  // Notices.
  holdHint: "Tap its new place, or use the arrow keys",
  remembered: "In the order chosen last time.",
  sent: "Answer sent",
  /** `reason` is the engine's or the host's, and may be empty. */
  rejected: (reason: string): string => `The answer was not accepted${reason ? `: ${reason}` : "."}`,
  invalid: ({ code, field, detail }: Fault): string =>
    `This prompt cannot be answered: ${field} ${PROBLEMS[code](detail)}.`,
  unsupported: (type: string): string => `This client cannot show a "${type}" prompt.`,

  // Announcements.
  pickedUp: (standing: Standing): string =>
    `Picked up ${standing.card}. ${at(standing)}. Arrow keys move it, Space puts it down, Escape puts it back.`,
  moved: (standing: Standing): string => `${standing.card} moved to ${at(standing)}.`,
  placed: (standing: Standing): string => `${standing.card} put down in ${at(standing)}.`,
  restored: (standing: Standing): string => `${standing.card} put back in ${at(standing)}.`,
  movedAll: (pile: string, count: number): string => `All ${count} cards are in ${pile}.`,
  groupedAlike: (rows: number): string =>
    `Like items grouped together, in ${rows} ${rows === 1 ? "row" : "rows"}.`,
  ungrouped: (card: string): string => `${card} ungrouped.`,
  undone: "Last move undone.",
  wasReset: "Reset to the original order.",

  // PromptDialog.
  dialog: "Game prompt",
  viewBattlefield: "View battlefield",
  waiting: "The game is waiting for an answer.",
  backToPrompt: "Back to prompt",
};

export type Labels = typeof defaultLabels;
