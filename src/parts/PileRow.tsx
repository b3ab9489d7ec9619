import {
  memo,
  useMemo,
  type MouseEvent,
  type NamedExoticComponent,
  type ReactNode,
  type TouchEvent,
} from "react";
import { plainText } from "../card/rules.ts";
import { openLook, pressRank, tapFace } from "../input/commands.ts";
import type { Press } from "../input/drag/DragLayer.tsx";
import { isControl } from "../input/elements.ts";
import { onLongPress } from "../input/pointer.ts";
import { useLabels } from "../labels/context.ts";
import type { Labels } from "../labels/defaults.ts";
import type { Row } from "../model/piles.ts";
import { useView, type View } from "./context.ts";
import { Members } from "./Members.tsx";
import { RowBody } from "./RowBody.tsx";

/** What all rows of a pile have in common. A pile may have thousands, so they have no hooks or handlers of their own. */
interface Shared extends Pick<View, "inputs" | "names" | "question"> {
  labels: Labels;
  /** The start of the ids in this pile. */
  id: string;
  pile: number;
  frozen: boolean;
  /** The name of the row in hand, on any pile. */
  heldName: string | undefined;
  /** While picking in order, the rank that the next pick gets. */
  nextPick: number | undefined;
  press: Press;
  down: (event: MouseEvent | TouchEvent) => void;
  click: (event: MouseEvent) => void;
}

export function useShared({
  id,
  pile,
  frozen,
  heldName,
  nextPick,
  press,
}: Pick<Shared, "id" | "pile" | "frozen" | "heldName" | "nextPick" | "press">): Shared {
  const labels = useLabels();
  const { inputs, names, question } = useView();
  return useMemo(() => {
    function down(event: MouseEvent | TouchEvent): void {
      const { target, currentTarget } = event;
      const key = inputs.elements.keyAt(currentTarget)!;
      const onRank = target === currentTarget.firstElementChild;
      const onFace =
        !isControl(target, currentTarget) || (target as Element).matches('[data-control="look"]');
      if (("button" in event && event.button !== 0) || !(onRank || onFace)) return;
      if (nextPick) onLongPress(event.nativeEvent, () => openLook(inputs, key));
      else if (!frozen) press(event, { key }, onRank);
    }

    function click(event: MouseEvent): void {
      const { target, currentTarget, detail } = event;
      const key = inputs.elements.keyAt(currentTarget)!;
      const onRank = target === currentTarget.firstElementChild;
      if (!onRank && isControl(target, currentTarget)) return;
      // A finger that picks in order often taps one spot twice, for the card that has just slid there.
      const isPick = nextPick && (event.nativeEvent as PointerEvent).pointerType === "touch";
      if (!inputs.clicks.counts(event, isPick ? "pick" : `card ${key}`)) return;
      if (!onRank) tapFace(inputs, key);
      else if (!frozen) pressRank(inputs, key, detail > 0);
    }

    return { inputs, names, question, labels, id, pile, frozen, heldName, nextPick, press, down, click };
  }, [inputs, names, question, labels, id, pile, frozen, heldName, nextPick, press]);
}

/** What a row needs to be drawn in full. */
interface InFull {
  /** The pile's rows, counted no further than 3. */
  rows: number;
  first: boolean;
  last: boolean;
  /** The row of its pile that Tab stops at. */
  isStop: boolean;
  isLooked: boolean;
  /** For a group, the rank of its first member. */
  firstRank: number;
  /** Whether the gap for this dragged row is in its own pile, or in another. */
  dragged: "here" | "away" | undefined;
  /** How far it has slid aside for a drag. */
  slide: string | undefined;
}

interface PileRowProps extends Partial<InFull> {
  shared: Shared;
  row: Row;
  /** As it is shown, which in a drag is what a drop would make it. */
  rank: string;
  state: "held" | "picked" | undefined;
}

/** What a press on the rank would do. */
function actionOf({ shared: { labels, heldName, nextPick }, state }: PileRowProps, name: string): string {
  if (state) return state === "held" ? labels.putDown(name) : labels.picked(name);
  if (nextPick) return labels.pickAs(name, labels.rank(nextPick, nextPick));
  return heldName ? labels.placeAt(heldName, name) : labels.pickUp(name);
}

/** One card or group. Until it first nears the view it is only its rank and its text, which is all that reading takes. */
export const PileRow: NamedExoticComponent<PileRowProps> = memo(function PileRow(props): ReactNode {
  const {
    shared,
    row,
    rank,
    state,
    rows,
    first = false,
    last = false,
    isLooked = false,
    firstRank = 0,
    slide,
  } = props;
  const { inputs, names, question, labels, pile, frozen, press } = shared;
  const [key] = row;
  const { cue, text } = names.item(key);
  const name = names.row(row);
  const grouped = row.length > 1;
  const tabIndex = props.isStop ? 0 : -1;
  const textId = `${shared.id}-${key}`;
  return (
    // oxlint-disable-next-line jsx-a11y/click-events-have-key-events, jsx-a11y/no-noninteractive-element-interactions -- Its buttons do the same by key.
    <li
      ref={inputs.elements.rowRef(key)}
      className="mpk-row"
      style={slide ? { translate: slide } : undefined}
      data-item-id={grouped ? undefined : question.items[key]!.id}
      data-group={grouped ? "" : undefined}
      data-card={name}
      data-brief={rows ? undefined : ""}
      data-held={state === "held" ? "" : undefined}
      data-picked={state === "picked" ? "" : undefined}
      data-looked={isLooked ? "" : undefined}
      data-dragged={props.dragged}
      onMouseDown={shared.down}
      onTouchStart={shared.down}
      onClick={shared.click}
    >
      <button
        type="button"
        className="mpk-grip"
        data-control="grip"
        aria-label={labels.ranked(rank, actionOf(props, name))}
        aria-describedby={rows ? textId : undefined}
        aria-disabled={frozen || undefined}
        tabIndex={tabIndex}
      >
        {rank}
      </button>
      {rows ? (
        <RowBody
          {...{ row, pile, rows, first, last, frozen, press, textId, tabIndex, firstRank, isLooked }}
        />
      ) : (
        <span>{`${name}: ${plainText(cue, text, labels.symbol)}`}</span>
      )}
      {grouped && !rows && <Members row={row} rank={0} open={false} frozen={frozen} press={press} />}
    </li>
  );
});
