// Selectors that say which words a bin shows besides its cards, and where.
import type { BoardState } from "../board/board.ts";
import type { PileName } from "../labels/piles.ts";
import { END_LABEL_HEIGHT_REM } from "../layout/sizes.ts";
import { countItems, ranksIn } from "../model/piles.ts";
import { canTakeAll, isRanked, ruleOf } from "../model/rules.ts";

/** In a narrower bin, Move all is an icon. */
const MOVE_ALL_IN_WORDS_REM = 14;
/** In a narrower bin, Move all has the bin's short name. */
const MOVE_ALL_IN_FULL_REM = 26;
/** In a narrower bin, a name such as "Bottom of library" does not fit beside a count. */
const FULL_NAME_BESIDE_COUNT_REM = 11.5;
/** A cell this wide has room for the label of an end beside its rank. */
const LABEL_BESIDE_RANK_REM = 9;

const ENDS = ["first", "last"] as const;

/** A lone pile of triggers, or of cards that go to no known zone, has a name that would tell the player nothing. */
function showsName({ question, strings }: BoardState, pile: number): boolean {
  if (question.subject === "scry") return true;
  return question.subject === "cards" && strings.pileNames[pile]?.name !== strings.labels.cardOrder;
}

/** Before the room is measured, a bin counts as wide enough for anything. */
function widthInRem({ plan, room }: BoardState, pile: number): number {
  if (!room) return Infinity;
  const box = plan.bins[pile]?.box;
  if (box) return box.width / room.rem;
  // Bins of rows have no box in the plan. The stylesheet stacks them, or gives them equal columns.
  const columns = plan.stacked ? 1 : plan.bins.length;
  return room.width / columns / room.rem;
}

/** The name in a bin's heading. A narrow bin with a `max` has its short name, to leave room for its count. */
export function headingOf(state: BoardState, pile: number): string | undefined {
  if (!showsName(state, pile)) return undefined;
  const { name, short } = state.strings.pileNames[pile] ?? {};
  const hasMax = ruleOf(state.question, pile).max < Infinity;
  return hasMax && widthInRem(state, pile) < FULL_NAME_BESIDE_COUNT_REM ? short : name;
}

/** How a bin's Move all is drawn. There is none where it would not help. */
export function moveAllStyle(state: BoardState, pile: number): "fullName" | "shortName" | "icon" | undefined {
  const { question, isSpectator } = state;
  if (isSpectator || question.items.length < 2 || question.zones.length < 2) return undefined;
  if (!canTakeAll(question, pile)) return undefined;
  const width = widthInRem(state, pile);
  if (width < MOVE_ALL_IN_WORDS_REM) return "icon";
  return width < MOVE_ALL_IN_FULL_REM ? "shortName" : "fullName";
}

function hasRoomBesideRank({ plan, room }: BoardState, pile: number): boolean {
  const bin = plan.bins[pile];
  if (!room || !bin?.grid) return false;
  return bin.rank === "above" && bin.grid.cell.width >= LABEL_BESIDE_RANK_REM * room.rem;
}

/**
 * Where the label of a pile's end goes, such as "Drawn next": beside the rank of the card at that end, if there is room.
 * Otherwise the first end's label goes in the heading, and the last end's after the last card.
 */
export function endLabelPlace(state: BoardState, pile: number): "rank" | "heading" | "after" | undefined {
  const ends = state.strings.pileNames[pile]?.ends;
  if (!ends?.shown) return undefined;
  // Where a bin with a `max` shows an empty place after a lone card, that card is not yet the last.
  const endsInEmptyPlace = ends.shown === "last" && (state.plan.bins[pile]?.fixedSlots ?? 0) > 1;
  const fewestItems = ends.evenForOne && !endsInEmptyPlace ? 1 : 2;
  if (countItems(state.table.piles[pile] ?? []) < fewestItems) return undefined;
  // A heading with no name would be empty without the label.
  if (showsName(state, pile) && hasRoomBesideRank(state, pile)) return "rank";
  return ends.shown === "first" ? "heading" : "after";
}

/** The height that the label after the last card adds to a list, in pixels. */
export function endLabelHeight(state: BoardState, pile: number): number {
  if (!state.room || endLabelPlace(state, pile) !== "after") return 0;
  return Math.floor(END_LABEL_HEIGHT_REM * state.room.rem);
}

/** The id of an end's label, by which a bin's list is described. */
export function endLabelId(binId: string, end: "first" | "last"): string {
  return binId + end;
}

/** The id of the spoken count of a bin that has a `max`. */
export function filledId(binId: string): string {
  return `${binId}filled`;
}

/** The id of the words that describe each card which cannot leave the bin. */
export function staysId(binId: string): string {
  return `${binId}stays`;
}

/** The ends that a screen reader hears of, though they are not written. At most one end is labelled on screen. */
export function spokenEnds(ends: PileName["ends"], count: number): ("first" | "last")[] {
  if (!ends || count < 2) return [];
  return ENDS.filter((end) => end !== ends.shown);
}

/** The ids of all that describes a bin's list: its count, and what its ends mean. */
export function listDescribedBy(state: BoardState, pile: number, binId: string): string | undefined {
  const ends = state.strings.pileNames[pile]?.ends;
  const writtenEnd = endLabelPlace(state, pile) ? ends?.shown : undefined;
  const spoken = spokenEnds(ends, countItems(state.table.piles[pile] ?? []));
  const ids = ENDS.filter((end) => end === writtenEnd || spoken.includes(end)).map((end) =>
    endLabelId(binId, end),
  );
  if (ruleOf(state.question, pile).max < Infinity) ids.unshift(filledId(binId));
  return ids.length > 0 ? ids.join(" ") : undefined;
}

/** The rank that the dragged card would get by a drop, as it is written. */
export function rankAfterDrop({ drag, strings, question }: BoardState): string | undefined {
  if (!drag || !isRanked(question, drag.preview.pile)) return undefined;
  const { piles, pile } = drag.preview;
  const ranks = ranksIn(piles[pile] ?? [])(drag.member ?? drag.key);
  if (!ranks) return undefined;
  return strings.labels.rank(...ranks);
}
