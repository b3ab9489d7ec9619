// One drag, from its start to its drop. It writes the board's record of it, which the bins and the ghost draw.
import { dequal } from "dequal/lite";
import { rowsBySlot, type Board, type Drag } from "../board/board.ts";
import { listIn, scrollerIn } from "../board/cells.ts";
import { openLook, placeOf, playAndFocus } from "../board/commands.ts";
import {
  faceElement,
  isRightToLeft,
  listen,
  listenAround,
  rowElement,
  stopAll,
  watchSize,
  windowOf,
} from "../board/dom.ts";
import { countItems, move, moveItem, type Place } from "../model/piles.ts";
import type { Play } from "../model/table.ts";
import {
  aim,
  freeLine,
  freeSlot,
  part,
  partFor,
  survey,
  type Free,
  type Survey,
  type Target,
} from "./aim.ts";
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

export function startDrag(board: Board, sensor: CardSensor): Dragging | undefined {
  const { store } = board;
  const { bins } = sensor;
  const { key, member } = sensor.grab;
  store.letGo();
  const { table, isReadOnly } = board.get();
  const { piles } = table;
  const root = board.root.element;
  const place = placeOf(board, key);
  const row = rowElement(bins[place?.pile ?? -1], key);
  if (!place || !row || !root || isReadOnly) return undefined;

  const from: Place = place;
  const own = member === undefined ? from.pile : undefined;
  const scroll = createScroll(root, bins.map(listIn), sensor.start.y);
  const { carry, follow } = createCarrier(faceElement(row) ?? row, sensor);
  const size = { width: row.offsetWidth, height: row.offsetHeight };
  const mirror = isRightToLeft(row) ? -1 : 1;
  const measure = (): Survey => survey(board.get(), root, bins, member === undefined ? key : undefined);
  let seen = measure();
  let aimed = aim(seen, own, sensor.pointer);
  let reported = sensor.start;

  function playFor({ pile, index }: Place): Play & { key: number; to: Place } {
    if (member === undefined) return { type: "move", key, to: { pile, index } };
    // A place among the rows, as a place among the items that are left once the member is out.
    const items =
      countItems(piles[pile]?.slice(0, index) ?? []) - Number(pile === from.pile && index > from.index);
    return { type: "moveItem", key: member, to: { pile, index: items } };
  }

  function previewOf(to: Target): Drag["preview"] {
    const { pile, index } = to;
    const state = board.get();
    const { cells } = seen.bins[pile] as Survey["bins"][number];
    const { grid } = state.plan.bins[pile] ?? {};
    const free = (): Free =>
      grid
        ? freeSlot(grid, rowsBySlot(state, pile), state.question.items.length, index)
        : freeLine(cells, size, state.room?.rowGap);
    if (to.hole) return { pile, gap: to.hole, piles: move(piles, key, to), slides: new Map() };
    const { gap, slides } = pile === own ? part(cells, from.index, index) : partFor(cells, free(), index);
    const play = playFor(to);
    return {
      pile,
      gap,
      piles: (member === undefined ? move : moveItem)(piles, play.key, play.to),
      slides: new Map(
        Array.from(slides, ([at, { x, y }]) => [piles[pile]?.[at]?.[0] ?? -1, { x: x * mirror, y }]),
      ),
    };
  }

  function record(): void {
    const preview = previewOf(aimed ?? from);
    const drag = { key, member, from: from.pile, to: aimed, preview, carry, cancel: sensor.cancel };
    board.set({ drag, current: key, lookedKey: undefined });
  }

  const isRecorded = (): boolean => dequal(board.get().drag?.to, aimed);

  function track(): void {
    const { pointer } = sensor;
    aimed = aim(seen, own, pointer);
    scroll.steer(aimed?.pile, pointer.y);
    follow();
    if (isRecorded()) return;
    // dnd-kit passes on only a move to a new point, and a pile may scroll under a pointer that rests.
    if (dequal(pointer, reported)) return record();
    reported = pointer;
    sensor.report();
  }

  function resized(): void {
    seen = measure();
    aimed = aim(seen, own, sensor.pointer);
    record();
  }

  let isWatching = false;
  const end = stopAll(
    board.subscribe(() => {
      // A drag holds on to a row and its place, so it cannot outlast the piles that it began on.
      if (board.get().isReadOnly || board.get().table.piles !== piles) sensor.cancel();
    }),
    listenAround(root, {
      scroll() {
        seen = measure();
        track();
      },
      // The host's sheet may slide.
      transitionend: ({ target }) => (target as Node).contains(root) && resized(),
    }),
    // Rows change height as they scroll in. The observer's first call tells of no change.
    watchSize([root, ...bins.map(listIn)], () => (isWatching ? resized() : (isWatching = true))),
    listen(windowOf(root), { resize: resized }),
    // A cover lies over the page in a drag, so a wheel would not find the pile under it.
    listen(root, {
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
  record();
  store.stop();
  // The host may answer with a move, or disable the prompt, and either cancels the drag.
  sensor.onLifted = () => store.emit("pickUp", member ?? key);

  function cancel(): void {
    end();
    store.emit("cancel", member ?? key);
  }

  function drop(): void {
    seen = measure();
    const to = aim(seen, own, sensor.pointer);
    const bin = bins[to?.pile ?? -1];
    if (!to || !bin || !sensor.travelled) {
      cancel();
      // A finger that only rested on the card wanted to read it.
      if (!sensor.travelled) openLook(board, key);
      return;
    }
    const play = to.hole ? ({ type: "send", key, pile: to.pile } as const) : playFor(to);
    const scroller = seen.bins[to.pile]?.isLong ? scrollerIn(bin) : undefined;
    const gapTop = scroller && previewOf(to).gap.top - scroller.scrollTop;
    end();
    playAndFocus(board, play, play.key, { scroll: false });
    if (board.get().table.piles === piles) return store.emit("cancel", play.key);
    if (!scroller || gapTop === undefined) return;
    // A row that came from above the view is missing there, which would move it from under the pointer.
    const landed = (rowElement(bin, play.key)?.offsetTop ?? 0) - scroller.scrollTop;
    scroll.by(to.pile, Math.round(landed - gapTop), true);
  }

  return { move: () => isRecorded() || record(), drop, cancel };
}
