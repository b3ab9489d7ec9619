import { describeFault } from "./faults.ts";

/** A card, or a group, and where it stands. */
export interface Standing {
  card: string;
  pile: string;
  /** As `rank` words it: `3`, or `16-45` for a group. It is empty in a pile that has no order. */
  rank: string;
  /** How many items the pile has. */
  count: number;
}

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
  P: "pawprint",
  H: "Phyrexian mana",
  TK: "ticket",
  CHAOS: "chaos",
};

/** A to Z, then AA: letters, so that a mark is never taken for a rank. */
function letters(copy: number): string {
  return copy > 0 ? letters(Math.floor((copy - 1) / 26)) + String.fromCharCode(65 + ((copy - 1) % 26)) : "";
}

const at = ({ pile, rank, count }: Standing): string =>
  rank ? `${pile}, position ${rank} of ${count}` : pile;

/** Every string that the kit shows or speaks, in English. */
export const defaultLabels = {
  // Titles, for a prompt that has none.
  reorderTitle: "Choose an order",
  scryTitle: "Sort these cards",
  // How to act, for a prompt whose engine says nothing of its own.
  cardsHint: "Drag the cards into order.",
  triggersHint: "Drag them into the order in which they resolve.",
  scryHint: "Send each card to where it goes.",
  source: "Source",
  /** Opens a header that is cut. */
  readAll: "Read all",
  targets: "Targets",
  /** A target that comes with no text. */
  target: (kind: string, id: string): string => (id.startsWith(kind) ? id : `${kind} ${id}`),

  /** Cards that belong to someone else. */
  otherLibrary: (_ownerId: string): string => "Another player's library",

  // The question for a card order whose destination cannot be read.
  whereTo: "Where do these cards go?",
  elsewhere: "Somewhere else",
  chooseFirst: "Say where these cards go, then confirm.",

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

  // Bins that have rules.
  /** In the heading of a bin that has a `max`. */
  countOf: (count: number, max: number): string => `${count} / ${max}`,
  /** The same count, spoken. */
  filled: (pile: string, count: number, max: number): string => `${pile}: ${count} of ${max} chosen.`,
  /** What Confirm waits for, while the bin is still empty. */
  chooseCards: (pile: string, count: number): string =>
    `Choose ${count} ${count === 1 ? "card" : "cards"} for ${pile}.`,
  /** What Confirm waits for, once the bin has a card. */
  chooseMore: (pile: string, count: number): string => `Choose ${count} more for ${pile}.`,
  full: (pile: string): string => `${pile} is full.`,
  refused: (card: string, pile: string): string => `${card} cannot go to ${pile}.`,
  /** Describes a card that no other bin accepts. */
  stays: "No other pile can take this card.",

  // The two ends of a pile.
  triggersFirst: "Resolves first",
  triggersLast: "Resolves last",
  cardsFirst: "Ends up on top",
  cardsLast: "Ends up underneath",
  /** For cards that may be going to either end of a library, or to another zone. */
  anywhereFirst: "Drawn first, if in a library",
  anywhereLast: "Last",
  libraryTopFirst: "Drawn next",
  libraryTopLast: "Last of these",
  libraryBottomFirst: "First of these",
  libraryBottomLast: "Very bottom",
  graveyardFirst: "Put there first",
  graveyardLast: "Ends on top",

  // Cards.
  unnamed: "Unknown card",
  doubleFaced: "Double-faced",
  /** Over the text of a double-faced card. */
  frontFace: "Front face",
  backFace: "Back face",
  faceDown: "Face down",
  token: "Token",
  /** Spoken for the number in a planeswalker's corner. */
  loyalty: (loyalty: string): string => `Loyalty ${loyalty}`,
  /** Spoken for the number in a battle's corner. */
  defense: (defense: string): string => `Defense ${defense}`,
  /** What set a trigger off, from the engine's note. */
  cause: (object: string): string => `Caused by ${object}`,
  /** An object and the engine's number for it, which tells two tokens apart. */
  numbered: (name: string, number: string): string => `${name} #${number}`,
  /** Tells cards, or bins, of one name apart. `copy` counts from 1. */
  mark: letters,
  marked: (name: string, mark: string): string => `${name} (${mark})`,
  grouped: (name: string, count: number): string => `${name} x${count}`,
  times: (count: number): string => `x${count}`,
  rank: (first: number, last: number): string => (first === last ? `${first}` : `${first}-${last}`),
  /** `{G/U/P}` has the parts G, U and P. */
  symbol: (parts: readonly string[]): string => {
    if (/^([TQEPH]|TK|CHAOS)$/.test(parts.join())) return SYMBOLS[parts.join()]!;
    const words = parts.filter((part) => part !== "P").map((part) => SYMBOLS[part] ?? part);
    return [parts.includes("P") && "Phyrexian", words.join(" or "), "mana"].filter(Boolean).join(" ");
  },

  // A row's buttons.
  /** The name of the grip, which shows the rank. `action` is one of the next five. */
  ranked: (rank: string, action: string): string => `${rank}. ${action}`,
  pickUp: (card: string): string => `Pick up ${card}`,
  putDown: (card: string): string => `Put down ${card}`,
  placeAt: (held: string, card: string): string => `Put ${held} in the place of ${card}`,
  pickAs: (card: string, rank: string): string => `Pick ${card} for place ${rank}`,
  picked: (card: string): string => `${card}, picked`,
  moveTo: (card: string, pile: string): string => `Move ${card} to ${pile}`,
  moveUp: (card: string): string => `Move ${card} up`,
  moveDown: (card: string): string => `Move ${card} down`,
  moveFirst: (card: string): string => `Move ${card} first`,
  moveLast: (card: string): string => `Move ${card} last`,
  look: (card: string): string => `Look at ${card}`,
  detailsOf: (group: string): string => `Details of ${group}`,
  ungroup: "Ungroup",
  ungroupOf: (group: string): string => `Ungroup ${group}`,
  takeOne: "Take one",
  takeOneOf: (group: string): string => `Take one out of ${group}`,
  takeOut: "Take out",
  takeOutOf: (card: string): string => `Take out ${card}`,

  // Other buttons.
  moveAllTo: (pile: string): string => `Move all to ${pile}`,
  undo: "Undo",
  reset: "Reset",
  groupAlike: "Group alike",
  pickInOrder: "Pick in order",
  confirm: "Confirm",
  answerAgain: "Answer again",
  cancel: "Cancel",
  stop: "Stop",
  tryAgain: "Try again",
  always: "Always use this order",
  turnOver: "Turn over",
  close: "Close",

  // Notices.
  holding: (card: string): string => `Holding ${card}.`,
  holdHint: "Choose its new place.",
  /** On a dragged card that is outside the prompt. */
  dropCancels: "Release to cancel",
  pickHint: "Choose the cards in order. To finish, press Pick in order again.",
  groupingReorders: "Group alike also reorders the items not yet moved.",
  keptApart: "Rows that were moved stay apart.",
  remembered: "In the order chosen last time.",
  /** The same kinds of trigger as last time, but more or fewer of them. */
  rememberedKinds: "Based on the order chosen last time.",
  partlyRemembered: "Based on an earlier order.",
  countdown: "Answering with the standing order…",
  /** Spoken after `countdown`. */
  countdownKey: "Escape stops it.",
  sent: "Answer sent",
  /** `reason` is the engine's or the host's, and may be empty. */
  rejected: (reason: string): string => `The answer did not go through${reason ? `: ${reason}` : "."}`,
  /** Follows `rejected` from the second failure on. */
  failures: (count: number): string => `(${count} times now)`,
  invalid: describeFault,
  /** Something threw while the prompt was drawn. */
  broken: "This prompt could not be drawn.",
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
  stoppedPicking: "Picking in order is off.",
  undone: "Last move undone.",
  wasReset: "Reset to the original order.",

  // PromptDialog.
  dialog: "Game prompt",
  viewBattlefield: "View battlefield",
  waiting: "The game is waiting for an answer.",
  nextPrompt: "A new prompt is waiting for an answer.",
  backToPrompt: "Back to prompt",
};

export type Labels = typeof defaultLabels;
