import { useEffect, useRef, useState, type ReactNode, type RefObject } from "react";
import { useBoard, useBoardState, type Board } from "../board/board.ts";
import { closeLook } from "../board/commands.ts";
import { closest, rowElement, windowOf } from "../board/dom.ts";
import { listenAround } from "../board/listeners.ts";
import { canTurnOver } from "../card/art.ts";
import { CardFace } from "../card/CardFace.tsx";
import { drawCue } from "../card/RulesText.tsx";
import { useLayoutEffect } from "../decision/hooks.ts";
import { useDragSource } from "../drag/DragArea.tsx";
import { locate, ranksIn } from "../model/piles.ts";
import { isRanked } from "../model/rules.ts";
import { Button } from "./Button.tsx";
import { holdHeight, placeLook, watchContent } from "./placeLook.ts";
import { LookButtons } from "./RowButtons.tsx";
import { badgeOf, cueOf } from "./RowFace.tsx";

/** A look closes once a scroll has moved its card further than this. */
const SCROLL_TOLERANCE_PX = 4;

type LookRef = RefObject<HTMLElement | null>;

/** Closes the look and leaves focus alone, where `closeLook` gives it back to the card. */
function dismiss(board: Board): void {
  board.set({ lookedKey: undefined });
}

function isOutOfView(row: HTMLElement): boolean {
  const { top, bottom } = row.getBoundingClientRect();
  const scroller = closest(row, ".mpk-scroller")?.getBoundingClientRect();
  if (!scroller) return true;
  return bottom < Math.max(scroller.top, 0) || top > Math.min(scroller.bottom, windowOf(row).innerHeight);
}

/** Places the look by its card, or closes it if that card is gone or out of view. Returns the width of its art. */
function usePlacement(ref: LookRef, key: number): number | undefined {
  const board = useBoard();
  const binsElement = useBoardState((state) => state.binsElement);
  const room = useBoardState((state) => state.room);
  // A card stops being a row when it joins a group.
  const isRow = useBoardState(({ table }) => locate(table.piles, key) !== undefined);
  const [artWidth, setArtWidth] = useState<number>();

  useLayoutEffect(() => {
    const look = ref.current;
    const row = rowElement(binsElement, key);
    if (!look || !row || (room && isOutOfView(row))) {
      dismiss(board);
      return undefined;
    }
    // jsdom has no layout, and so no room.
    if (!room) return undefined;
    const place = (): void => setArtWidth(placeLook(look, row, room.rem));
    place();
    return watchContent(look, place);
  }, [board, ref, binsElement, key, room, isRow]);
  return artWidth;
}

function useDismissOnPressOrScroll(ref: LookRef, key: number): void {
  const board = useBoard();
  const binsElement = useBoardState((state) => state.binsElement);
  const table = useBoardState((state) => state.table);
  const plan = useBoardState((state) => state.plan);

  // A new `table` or `plan` can move the row, so its position is then noted afresh.
  useEffect(() => {
    const look = ref.current;
    const row = rowElement(binsElement, key);
    if (!look || !row) return undefined;
    const start = row.getBoundingClientRect();
    return listenAround(look, {
      pointerdown(event) {
        // A press on the look's own card is left to its click. If the look closed now, that click would open it again.
        const path = event.composedPath();
        if (!path.includes(look) && !path.includes(row)) dismiss(board);
      },
      scroll() {
        const now = row.getBoundingClientRect();
        if (Math.hypot(now.top - start.top, now.left - start.left) > SCROLL_TOLERANCE_PX) dismiss(board);
      },
    });
  }, [board, ref, binsElement, key, table, plan]);
}

/** All of one card, with all its buttons. It is not modal: a tap elsewhere closes it, and also does what it always does. */
export function Look({ lookedKey: key }: { lookedKey: number }): ReactNode {
  const board = useBoard();
  const { table, strings, question, plan, art } = useBoardState((state) => state);
  const ref = useRef<HTMLDivElement>(null);
  const dragProps = useDragSource("look");
  const [isTurned, setTurned] = useState(false);
  const artWidth = usePlacement(ref, key);
  useDismissOnPressOrScroll(ref, key);

  function turnOver(): void {
    if (ref.current) holdHeight(ref.current);
    setTurned(!isTurned);
  }

  const found = locate(table.piles, key);
  const item = question.items[key];
  if (!found || !item) return null;
  const { row, pile } = found;
  const bin = plan.bins[pile];
  if (!bin) return null;

  const { labels, names } = strings;
  const itemText = names.item(key);
  // In a list, the row already shows a trigger's text in full.
  const showsCue = bin.form !== "list" || !itemText.text;
  const cue = showsCue ? cueOf(itemText, row) : undefined;
  const rows = table.piles[pile] ?? [];
  const hasRank = isRanked(question, pile) && rows.length > 1 && !table.picks;
  const rank = hasRank ? ranksIn(rows)(key) : undefined;
  return (
    <div
      ref={ref}
      className="mpk-look"
      data-part="look"
      data-rank-now={rank && labels.rank(...rank)}
      data-across={bin.grid && bin.grid.columns > 1 ? "" : undefined}
      role="dialog"
      aria-label={names.row(row)}
      tabIndex={-1}
    >
      <div className="mpk-look-body">
        <CardFace
          item={item}
          card={itemText.card}
          zone={question.zones[pile] ?? ""}
          shape="card"
          art={art}
          width={artWidth}
          side={isTurned ? 1 : 0}
          labels={labels}
          badge={badgeOf(row, itemText, strings)}
          traits={names.traits(row)}
        />
        {cue && drawCue(cue)}
      </div>
      <div className="mpk-look-buttons" data-part="buttons" {...dragProps}>
        <LookButtons row={row} pile={pile} />
        {canTurnOver(item.card, itemText.card, art) && (
          <Button control="turn" onPress={turnOver}>
            {labels.turnOver}
          </Button>
        )}
        <Button control="close" label={labels.close} onPress={() => closeLook(board)} />
      </div>
    </div>
  );
}
