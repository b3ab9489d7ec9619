import {
  memo,
  useId,
  useMemo,
  useRef,
  type CSSProperties,
  type MouseEvent,
  type NamedExoticComponent,
  type ReactNode,
} from "react";
import { rowsBySlot, useBoard, useBoardState, type Board } from "../board/board.ts";
import { cellsOf, listIn, pointsIn } from "../board/cells.ts";
import { placeBefore, pressRank, tapFace } from "../board/commands.ts";
import { closest, isOnFace, isOnRank, keyAt } from "../board/dom.ts";
import { useDragSource, useDropTarget } from "../drag/DragArea.tsx";
import { indexBetween, type Box } from "../layout/places.ts";
import { gridSize, slotBox, type BinPlan, type Grid } from "../layout/plan.ts";
import { countItems, locate, ranksIn } from "../model/piles.ts";
import { BinHeading, MoveAll, PileEnd } from "./BinHeading.tsx";
import { Row } from "./Row.tsx";
import { screenful, useNearRows } from "./useNearRows.ts";

/** Holes further than this many slots below the view are not drawn. */
const HOLES_NEAR = 300;

/** Buttons with no place of their own take a line for every so many pixels of a card, which leaves its upper half free. */
const FACE_PER_BUTTON_LINE = 80;

const boxStyle = ({ left, top, width, height }: Box): CSSProperties => ({
  insetInlineStart: left,
  top,
  width,
  height,
});

/** What the stylesheet needs to know of a bin's plan, to draw its rows. */
export function planProps({
  form,
  rank,
  sends,
  steps,
  grid,
}: BinPlan): Record<`data-${string}`, unknown> & { style: CSSProperties } {
  const px = (size: number | undefined): string | undefined => (size === undefined ? undefined : `${size}px`);
  const style = {
    "--_face-width": px(grid?.face.width),
    "--_face-height": px(grid?.face.height),
    "--_buttons": px(grid?.buttons),
    "--_caption": px(grid?.caption),
    "--_button-lines": grid && Math.max(1, Math.floor(grid.face.height / FACE_PER_BUTTON_LINE)),
  };
  return {
    "data-form": form,
    "data-rank": rank,
    "data-sends": sends,
    "data-steps": steps,
    style: style as CSSProperties,
  };
}

function listStyle(grid: Grid, slots: number): CSSProperties {
  const { columns, cell, spacing } = grid;
  return {
    ...gridSize(grid, slots),
    gridTemplateColumns: `repeat(${columns}, ${cell.width}px)`,
    gridAutoRows: cell.height,
    gap: spacing,
  };
}

/** A pile may have thousands of rows, so its bin hears the clicks on their ranks and faces, and on the room between. */
function hearClick(board: Board, pile: number, scroller: HTMLElement | null, click: MouseEvent): void {
  const { target, nativeEvent } = click;
  const key = keyAt(target);
  if (key !== undefined) {
    if (isOnRank(target)) pressRank(board, key, nativeEvent);
    else if (isOnFace(target)) tapFace(board, key, nativeEvent);
  } else if (scroller && board.get().table.held && !closest(target, "button")) {
    const list = listIn(scroller);
    const point = pointsIn(list)({ x: click.clientX, y: click.clientY });
    placeBefore(board, pile, indexBetween(cellsOf(board.get(), pile, list), point));
  }
}

/** One pile, in a box that it keeps. */
export const Bin: NamedExoticComponent<{ pile: number; bin: BinPlan }> = memo(function Bin({
  pile,
  bin,
}): ReactNode {
  const board = useBoard();
  const table = useBoardState((state) => state.table);
  const strings = useBoardState((state) => state.strings);
  const question = useBoardState((state) => state.question);
  const isReadOnly = useBoardState((state) => state.isReadOnly);
  const drag = useBoardState((state) => state.drag);
  const rows = useMemo(() => table.piles[pile] ?? [], [table, pile]);
  const ranks = useMemo(() => ranksIn(rows), [rows]);
  const current = useBoardState((state) => (ranks(state.current ?? -1) ? state.current : undefined));
  const lookedKey = useBoardState((state) => (ranks(state.lookedKey ?? -1) ? state.lookedKey : undefined));
  const { room, isSpectator } = board.get();
  const slotRows = rowsBySlot(board.get(), pile);

  const id = useId();
  const scroller = useRef<HTMLDivElement>(null);
  const near = useNearRows(pile, bin, rows, scroller);
  const source = useDragSource(`list ${pile}`);
  const dropRef = useDropTarget(pile);

  const { labels, names, pileNames } = strings;
  const { held, picks } = table;
  const { grid } = bin;
  const zone = question.zones[pile];
  const shown = slotRows.filter((row) => row !== undefined);
  const stop = Math.max(
    0,
    shown.findIndex(([key]) => key === current),
  );
  // Rows as tall as their text would push the focused one out of view, if those above it grew after the scroll to it.
  const reach = grid || !room ? 0 : screenful(bin, room) + 4;
  const heldRow = held && locate(table.piles, held.key)?.row;
  const heldName = heldRow && names.row(heldRow);
  const picked = new Set(picks);
  const nextPick = picks && countItems(rows.filter(([key]) => picked.has(key))) + 1;
  const preview = drag?.preview;
  const previewed = preview && ranksIn(preview.piles[pile] ?? []);
  const hasGap = preview?.pile === pile;

  let index = -1;
  const drawn: ReactNode[] = [];
  const holes: ReactNode[] = [];
  for (const [slot, row] of slotRows.entries()) {
    if (!row) {
      if (grid && slot < near.to + HOLES_NEAR)
        holes.push(
          <div key={slot} className="mpk-hole" data-part="hole" style={boxStyle(slotBox(grid, slot))} />,
        );
      continue;
    }
    index++;
    const [key] = row;
    const isNear = (index >= near.from && index < near.to) || (index <= stop && index >= stop - reach);
    const slide = isNear && hasGap ? preview.slides.get(key) : undefined;
    const stays = row.find((position) => position !== drag?.member) ?? key;
    const [first, last] = (isNear && previewed?.(stays)) || ranks(key) || [0, 0];
    drawn.push(
      <Row
        key={key}
        row={row}
        pile={pile}
        bin={bin}
        strings={strings}
        question={question}
        isReadOnly={isReadOnly}
        isSpectator={isSpectator}
        binId={id}
        isNear={isNear}
        rank={labels.rank(first, last)}
        firstRank={first}
        pileSize={Math.min(rows.length, 3)}
        isFirst={index === 0}
        isLast={index === rows.length - 1}
        isPicking={picks !== undefined && bin.steps > 0}
        isLooked={key === lookedKey}
        tabIndex={index === stop ? 0 : -1}
        state={key === held?.key ? "held" : picked.has(key) ? "picked" : undefined}
        heldName={heldName}
        nextPick={nextPick}
        gridArea={
          grid && slot > index
            ? `${Math.floor(slot / grid.columns) + 1} / ${(slot % grid.columns) + 1}`
            : undefined
        }
        dragged={drag?.key === key && drag.member === undefined ? (hasGap ? "here" : "away") : undefined}
        slide={slide && `${slide.x}px ${slide.y}px`}
      />,
    );
  }

  const count = countItems(rows);
  const landing = hasGap && previewed?.(drag?.member ?? drag?.key ?? -1);
  const ends = { id, pile, bin, strings, count };
  const end = (
    <PileEnd {...ends} firstSlot={slotRows.findIndex(Boolean)} lastSlot={slotRows.findLastIndex(Boolean)} />
  );
  const { style, ...marks } = planProps(bin);
  return (
    <div
      ref={dropRef}
      className="mpk-bin"
      role="presentation"
      style={{ ...style, ...(bin.box && boxStyle(bin.box)) }}
      {...marks}
      data-zone={zone}
      data-across={grid && grid.columns > 1 ? "" : undefined}
      data-leads={pileNames[pile]?.ends?.shown === "first" ? "" : undefined}
      data-empty={count === 0 ? "" : undefined}
      data-parted={hasGap ? "" : undefined}
      data-over={drag?.to?.pile === pile && pile !== drag.from ? "" : undefined}
      data-scrolls={near.overflows ? "" : undefined}
      data-more={near.more ? "" : undefined}
      onClick={(click) => hearClick(board, pile, scroller.current, click)}
    >
      <BinHeading {...ends} />
      <div ref={scroller} className="mpk-scroller">
        <ol
          className="mpk-list"
          style={grid && listStyle(grid, Math.min(slotRows.length + Number(hasGap), question.items.length))}
          data-pile={zone}
          aria-label={pileNames[pile]?.name}
          aria-describedby={pileNames[pile]?.ends && count > 0 ? `${id}first ${id}last` : undefined}
          {...source}
        >
          {drawn}
        </ol>
        {!grid && end}
        {(grid ?? hasGap) && (
          <div className="mpk-marks" style={grid && { width: gridSize(grid, 1).width }}>
            {holes}
            {grid && end}
            {hasGap && (
              <div className="mpk-gap" style={boxStyle(preview.gap)} aria-hidden>
                {landing && labels.rank(...landing)}
              </div>
            )}
          </div>
        )}
        {count === 0 && <p className={holes.length > 0 ? "mpk-spoken" : "mpk-empty"}>{labels.empty}</p>}
      </div>
      <MoveAll {...ends} isReadOnly={isReadOnly} />
    </div>
  );
});
