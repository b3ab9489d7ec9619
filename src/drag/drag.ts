// One drag, from its start to its drop. It writes the board's record of it, which the bins and the ghost draw.
import { lyingIn, type Board, type Drag } from "../board/board.ts";
import { cellsOf, listIn } from "../board/cells.ts";
import { openLook, placeOf, playAndFocus } from "../board/commands.ts";
import { closest, faceElement, listen, listenAround, rowElement, stopAll, watchSize } from "../board/dom.ts";
import type { Cells } from "../layout/places.ts";
import { countItems, move, moveItem, type Place } from "../model/piles.ts";
import type { Play } from "../model/table.ts";
import { aim, freeLine, freeSlot, part, partFor, type Target } from "./aim.ts";
import { createScroll } from "./scroll.ts";
import type { CardSensor } from "./sensor.ts";

/** What dnd-kit's handlers call. */
export interface Dragging {
  move: () => void;
  /** Drops the row at the point of release, unless that is outside the prompt. */
  drop: () => void;
  cancel: () => void;
}

/** Keeps the spot of `face` that was grabbed under the pointer. It moves the ghost directly, with no render. */
function createCarrier(face: HTMLElement, sensor: CardSensor): { carry: Drag["carry"]; follow: () => void } {
  const { left, top, width } = face.getBoundingClientRect();
  const { offsetWidth, offsetHeight } = face;
  // CSS zoom, unlike a transform, does reach the top layer.
  const zoom = face.currentCSSZoom ?? 1;
  let ghost: HTMLElement | null = null;
  function follow(): void {
    const { pointer, start } = sensor;
    const [x, y] = [(left + pointer.x - start.x) / zoom, (top + pointer.y - start.y) / zoom];
    if (ghost) ghost.style.transform = `translate(${x}px, ${y}px) scale(${width / offsetWidth / zoom})`;
  }
  function carry(element: HTMLElement | null): void {
    ghost = element;
    if (element) Object.assign(element.style, { width: `${offsetWidth}px`, height: `${offsetHeight}px` });
    follow();
  }
  return { carry, follow };
}

export function startDrag(board: Board, bins: HTMLElement, sensor: CardSensor): Dragging | undefined {
  const { key, member } = sensor.grab;
  const { store, root } = board;
  store.letGo();
  const { piles } = board.get().table;
  const from = placeOf(board, key);
  const row = rowElement(bins, key);
  if (!from || !row || !root.element || board.get().frozen) return undefined;

  const { element: whole } = root;
  const own = member === undefined ? from.pile : undefined;
  // Rows rest in their places for the whole drag, so a move of the pointer need not measure them again.
  let measured: Cells[] = [];
  const targets = Array.from(
    bins.querySelectorAll<HTMLElement>(".mpk-scroller"),
    (scroller, pile): Target => ({
      scroller,
      bin: closest(scroller, ".mpk-bin") ?? scroller,
      cells: () => (measured[pile] ??= cellsOf(board.get(), pile, listIn(scroller))),
    }),
  );
  const scroll = createScroll(
    whole,
    targets.map(({ scroller }) => listIn(scroller)),
    sensor.start.y,
  );
  const { carry, follow } = createCarrier(faceElement(row) ?? row, sensor);
  const size = { width: row.offsetWidth, height: row.offsetHeight };
  let aimed = aim(whole, targets, own, sensor.pointer);
  let reported = sensor.start;
  /** The place that the record shows. */
  let shown: string | undefined;

  function playFor({ pile, index }: Place): Play & { key: number; to: Place } {
    if (member === undefined) return { type: "move", key, to: { pile, index } };
    // A place among the rows, as a place among the items that are left once the member is out.
    const passed = pile === from?.pile && index > from.index;
    return {
      type: "moveItem",
      key: member,
      to: { pile, index: countItems(piles[pile]?.slice(0, index) ?? []) - Number(passed) },
    };
  }

  function previewOf(to: Place): Drag["preview"] {
    const { pile, index } = to;
    const cells = targets[pile]?.cells() as Cells;
    const play = playFor(to);
    const state = board.get();
    const { grid } = state.plan.bins[pile] ?? {};
    const freeBox = (): ReturnType<typeof freeLine> =>
      grid ? freeSlot(grid, lyingIn(state, pile), state.question.items.length, index) : freeLine(cells, size);
    const { gap, slides } =
      pile === own ? part(cells, from?.index ?? 0, index) : partFor(cells, freeBox(), index);
    const byKey = new Map(Array.from(slides, ([at, slide]) => [piles[pile]?.[at]?.[0] ?? -1, slide]));
    return {
      piles: (member === undefined ? move : moveItem)(piles, play.key, play.to),
      pile,
      gap,
      slides: byKey,
    };
  }

  const placeText = (): string => `${aimed?.pile} ${aimed?.index}`;

  function show(): void {
    if (shown === placeText()) return;
    shown = placeText();
    const drag = {
      key,
      member,
      to: aimed,
      preview: previewOf(aimed ?? (from as Place)),
      carry,
      cancel: sensor.cancel,
    };
    board.set({ drag, current: key, looked: undefined });
  }

  function track(): void {
    const { pointer } = sensor;
    aimed = aim(whole, targets, own, pointer);
    scroll.steer(aimed?.pile, pointer.y);
    follow();
    if (shown === placeText()) return;
    // dnd-kit passes on only a move to a new point, and a pile may scroll under a pointer that rests.
    if (pointer.x === reported.x && pointer.y === reported.y) return show();
    reported = pointer;
    sensor.report();
  }

  function remeasure(): void {
    [measured, shown] = [[], undefined];
    aimed = aim(whole, targets, own, sensor.pointer);
    show();
  }

  let isWatching = false;
  const end = stopAll(
    board.subscribe(() => {
      // A drag holds on to a row and its place, so it cannot outlast the piles that it began on.
      const { table, frozen } = board.get();
      if (frozen || table.piles !== piles) sensor.cancel();
    }),
    listenAround(whole, { scroll: track }),
    // Rows change height as they scroll in. The observer's first call tells of no change.
    watchSize(
      targets.map(({ scroller }) => listIn(scroller)),
      () => (isWatching ? remeasure() : (isWatching = true)),
    ),
    // A cover lies over the page in a drag, so a wheel would not find the pile under it.
    listen(whole, {
      wheel(event) {
        event.preventDefault();
        scroll.by(aimed?.pile ?? from.pile, event.deltaY);
      },
    }),
    scroll.stop,
    () => board.set({ drag: undefined }),
  );
  sensor.onPointer = track;
  scroll.steer(aimed?.pile, sensor.pointer.y);
  show();
  store.stop();
  store.emit("pickUp", member ?? key);

  function cancel(): void {
    end();
    store.emit("cancel", member ?? key);
  }

  function drop(): void {
    measured = [];
    const to = aim(whole, targets, own, sensor.pointer);
    const scroller = targets[to?.pile ?? -1]?.scroller;
    if (!to || !scroller || !sensor.travelled) {
      cancel();
      // A finger that only rested on the card wanted to read it.
      if (!sensor.travelled) openLook(board, key);
      return;
    }
    const play = playFor(to);
    const gapTop = previewOf(to).gap.top - scroller.scrollTop;
    end();
    playAndFocus(board, play, play.key, { scroll: false });
    if (board.get().table.piles === piles) return store.emit("cancel", play.key);
    // A row that came from above the view is missing there, which would move it from under the pointer.
    const landed = (rowElement(bins, play.key)?.offsetTop ?? 0) - scroller.scrollTop;
    scroll.by(to.pile, Math.round(landed - gapTop), true);
  }

  return { move: show, drop, cancel };
}
