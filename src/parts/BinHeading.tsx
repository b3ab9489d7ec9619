// What a bin says besides its cards: its name, what its ends mean, and its Move all.
import { memo, type NamedExoticComponent, type ReactNode } from "react";
import { useBoard } from "../board/board.ts";
import type { PromptStrings } from "../board/strings.ts";
import { slotBox, type BinPlan } from "../layout/plan.ts";
import type { Question } from "../protocol/question.ts";
import { Button } from "./Button.tsx";

interface BinProps {
  id: string;
  pile: number;
  bin: BinPlan;
  strings: PromptStrings;
  /** The items in the pile. */
  count: number;
}

/** In a bin of less than this many rem, Move all is an icon. */
const MOVE_ALL_IN_WORDS = 14;
/** A cell this many rem wide has room for the name of an end beside its rank. */
const BESIDE_RANK = 9;

/** A lone pile of triggers, or of cards bound for no known zone, has nothing to tell by its name. */
function hasName({ subject }: Question, { pile, strings }: BinProps): boolean {
  return (
    subject === "scry" || (subject === "cards" && strings.pileNames[pile]?.name !== strings.labels.cardOrder)
  );
}

/** What Move all says in this bin: its words, or nothing where it is an icon. There is none where it would not help. */
function useMoveAllText({ pile, bin, strings: { labels, pileNames } }: BinProps): string | undefined {
  const { question, room, isSpectator } = useBoard().get();
  if (isSpectator || question.items.length < 2 || pileNames.length < 2) return undefined;
  const width = room ? (bin.box?.width ?? room.width / pileNames.length) / room.rem : Infinity;
  return width < MOVE_ALL_IN_WORDS ? "" : labels.moveAllTo(pileNames[pile]?.name ?? "");
}

/** The end is named at its card where there is room, and the first one otherwise in the heading. */
function useSpot(props: BinProps): "heading" | "rank" | "after" | undefined {
  const { question, room } = useBoard().get();
  const { pile, bin, strings, count } = props;
  const ends = strings.pileNames[pile]?.ends;
  if (!ends?.shown || count < (ends.evenForOne ? 1 : 2)) return undefined;
  const isWide = room && bin.grid && bin.grid.cell.width >= BESIDE_RANK * room.rem;
  if (bin.rank === "above" && isWide && hasName(question, props)) return "rank";
  return ends.shown === "first" ? "heading" : "after";
}

export const BinHeading: NamedExoticComponent<BinProps> = memo(function BinHeading(props): ReactNode {
  const { id, pile, strings, count } = props;
  const { question } = useBoard().get();
  const { name, ends } = strings.pileNames[pile] ?? {};
  const isNamed = hasName(question, props);
  const spot = useSpot(props);
  const moveAll = useMoveAllText(props);
  const spoken = (["first", "last"] as const).filter((end) => ends && count > 1 && end !== ends.shown);
  return (
    <div
      className="mpk-bin-head"
      data-beside={moveAll === undefined ? undefined : moveAll ? "words" : "icon"}
    >
      {isNamed && <h3 className="mpk-bin-name">{name}</h3>}
      {isNamed && question.items.length > 7 && (
        <span className="mpk-count">{strings.labels.count(count)}</span>
      )}
      {spot === "heading" && (
        <p className="mpk-end" id={`${id}first`} data-part="end" data-end="first">
          {ends?.first}
        </p>
      )}
      {spoken.map((end) => (
        <p key={end} className="mpk-spoken" id={id + end}>
          {ends?.[end]}
        </p>
      ))}
    </div>
  );
});

/** The name of the end that matters, at the card that lies there. */
export function PileEnd({
  firstSlot,
  lastSlot,
  ...props
}: BinProps & { firstSlot: number; lastSlot: number }): ReactNode {
  const { id, pile, bin, strings } = props;
  const spot = useSpot(props);
  const ends = strings.pileNames[pile]?.ends;
  if (!ends?.shown || (spot !== "rank" && spot !== "after")) return null;
  const { grid } = bin;
  const cell = grid && slotBox(grid, ends.shown === "first" ? firstSlot : lastSlot);
  const below = grid && cell && spot === "after" ? Math.max(cell.height, grid.face.height) : 0;
  return (
    <p
      className="mpk-end"
      id={id + ends.shown}
      data-part="end"
      data-end={ends.shown}
      data-at={cell ? spot : undefined}
      style={cell && { insetInlineStart: cell.left, top: cell.top + below, width: cell.width }}
    >
      {ends[ends.shown]}
    </p>
  );
}

/** It follows the cards in the page, so that the first Tab reaches a card. */
export const MoveAll: NamedExoticComponent<BinProps & { isReadOnly: boolean }> = memo(
  function MoveAll(props): ReactNode {
    const { pile, strings, count, isReadOnly } = props;
    const board = useBoard();
    const text = useMoveAllText(props);
    const isFull = count === board.get().question.items.length;
    if (text === undefined) return null;
    return (
      <Button
        control="moveAll"
        label={strings.labels.moveAllTo(strings.pileNames[pile]?.name ?? "")}
        off={isReadOnly || isFull}
        tabIndex={isFull ? -1 : 0}
        onPress={() => board.store.play({ type: "moveAll", pile })}
      >
        {text || undefined}
      </Button>
    );
  },
);
