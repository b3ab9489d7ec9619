// The room that the bins may take: measured when they mount, and again whenever anything around them changes.
import { dequal } from "dequal/lite";
import type { Room } from "../layout/plan.ts";
import { TEXT } from "../layout/text.ts";
import type { Board } from "./board.ts";
import { closest, listenAround, stopAll, watchSize, windowOf } from "./dom.ts";

/** More than any screen has. */
const ALL = 10_000;
/** In a prompt of less than this many rem, a notice has no room among the buttons. */
const NARROW = 34;

/** The boxes around a prompt that is in a host's dialog or drawer, up to the fixed one. On a page there are none. */
function framesAround(root: HTMLElement): HTMLElement[] {
  const frames: HTMLElement[] = [];
  for (let frame = root.parentElement; frame; frame = frame.parentElement) {
    const { position, overflowY } = getComputedStyle(frame);
    if (position === "fixed" || overflowY !== "visible") frames.push(frame);
    if (position === "fixed") return frames;
  }
  return [];
}

/** How much of a frame's content is out of sight. A fixed frame that is taller than the screen cannot be scrolled. */
function excessOf(frame: HTMLElement): number {
  const hidden =
    getComputedStyle(frame).overflowY === "visible" ? 0 : frame.scrollHeight - frame.clientHeight;
  return hidden + Math.max(0, frame.offsetHeight - windowOf(frame).innerHeight);
}

/** `bins` asks for all the height there is, and reads what it gets once the other parts, the host's among them, have theirs. */
function measure(root: HTMLElement, bins: HTMLElement, probe: HTMLElement): Room | undefined {
  const before = bins.style.height;
  // Bins that were fitted to a larger room must not count as content that is out of sight.
  Object.assign(bins.style, { height: `${ALL}px`, overflow: "hidden" });
  const target = probe.offsetWidth;
  const lines = probe.firstElementChild as HTMLElement;
  // The probe is 16 lines of the smallest text high, so it also follows a browser's least font size.
  const rem = lines.offsetHeight / 16 / TEXT.least;
  root.toggleAttribute("data-narrow", target > 0 && root.offsetWidth < NARROW * rem);
  const [width, rowGap, thumbnail] = [bins.offsetWidth, probe.offsetTop, lines.offsetWidth];
  const { columnGap, minHeight } = getComputedStyle(bins);
  const least = parseFloat(minHeight);
  let height = bins.offsetHeight - (root.scrollHeight - root.clientHeight);
  for (const frame of width ? framesAround(root) : []) {
    bins.style.height = `${height}px`;
    // A frame with much else in it is meant to scroll, and the prompt is only a part of it.
    const left = height - excessOf(frame);
    height = left >= least ? left : Math.min(height, frame.clientHeight / 2);
  }
  Object.assign(bins.style, { height: before, overflow: "" });
  const room = {
    width,
    height: Math.floor(Math.max(height, least)),
    rem,
    target,
    gap: parseFloat(columnGap),
    rowGap,
    thumbnail,
  };
  // Hidden, or without the stylesheet, there is nothing to measure.
  return width > 0 && rem > 0 && room.gap >= 0 ? room : undefined;
}

function sizesOf(elements: readonly HTMLElement[]): string {
  return elements.map(({ offsetWidth, offsetHeight }) => [offsetWidth, offsetHeight]).join();
}

export interface RoomWatch {
  /** Gives the bins the one height that they keep, once they have been drawn to a new plan. */
  setHeight: () => void;
  stop: () => void;
}

/** All the bins that each board has on screen. In a cross-fade there are two, and the later one counts. */
const mounted = new WeakMap<Board, (() => void)[]>();

/** Tells the board of its room. `probe` changes size with all that the room depends on, other than the frames. */
export function watchRoom(board: Board, bins: HTMLElement, probe: HTMLElement): RoomWatch {
  const root = closest(bins, ".mpk-root") ?? bins;
  const view = windowOf(bins);
  const watched = [bins, probe, ...framesAround(root)];
  const sizes = (): string => sizesOf(watched);
  const requests = new Map<() => void, number>();
  let stopLists = (): void => {};
  let known = "";
  let rowsHeight = 0;

  function update(): void {
    if (mounted.get(board)?.at(-1) !== update) return;
    const { room } = board.get();
    // A prompt that is hidden for a while keeps the layout that it had.
    const now = measure(root, bins, probe) ?? room;
    board.set({ binsElement: bins, room: dequal(now, room) ? room : now });
  }

  /** In the observer's own call, a change of size would be reported to the page as a loop. */
  function soon(task: () => void): void {
    view.cancelAnimationFrame(requests.get(task) ?? 0);
    requests.set(task, view.requestAnimationFrame(task));
  }

  /** Rows are as tall as their text. Folded or spread over the bins, they say nothing of the height that all would take. */
  function heightOfRows({ height, target }: Room): number {
    const { table, question } = board.get();
    if (question.items.length * target > height) return height;
    bins.style.height = "";
    const isWhole = table.piles.some((rows) => rows.length === question.items.length);
    rowsHeight = Math.max(bins.offsetHeight + 1, isWhole ? 0 : rowsHeight);
    return rowsHeight;
  }

  function setHeight(): void {
    const { room, plan } = board.get();
    if (!room || bins.offsetWidth === 0) return;
    bins.style.height = `${Math.min(plan.height ?? heightOfRows(room), room.height)}px`;
    known = sizes();
    // Another layout may have asked for another width.
    if (bins.offsetWidth !== room.width) soon(update);

    // A font or a host's face may come late. Until the player begins, rows may still have the height for it.
    stopLists();
    const lists = plan.height ? [] : [...bins.querySelectorAll<HTMLElement>(".mpk-list")];
    const heights = sizesOf(lists);
    stopLists = watchSize(
      lists,
      () => board.get().table.last ?? (sizesOf(lists) !== heights && soon(setHeight)),
    );
  }

  // A frame whose limit grows past its content changes size no more, so only the end of its motion tells.
  const ended = ({ target }: Event): unknown =>
    target !== root && (target as Node).contains(root) && soon(update);
  mounted.set(board, [...(mounted.get(board) ?? []), update]);
  update();
  const stop = stopAll(
    watchSize(watched, () => {
      if (sizes() !== known) soon(update);
      known = "";
    }),
    listenAround(root, { transitionend: ended, animationend: ended }),
    () => {
      stopLists();
      for (const request of requests.values()) view.cancelAnimationFrame(request);
      const others = mounted.get(board)?.filter((other) => other !== update) ?? [];
      mounted.set(board, others);
      if (others.length > 0) others.at(-1)?.();
      else board.set({ binsElement: undefined, lookedKey: undefined });
    },
  );
  return { setHeight, stop };
}
