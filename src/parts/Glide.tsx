// Cards glide from where they were to where they are. Only the face travels: the rank and the buttons are in their
// new places at once, and a face on its way takes no tap.
import { Component, type ReactNode } from "react";
import { useBoardState } from "../board/board.ts";
import { faceElement, keyAt, ROW, rowElement } from "../board/dom.ts";
import type { Table } from "../model/table.ts";

/** If more rows than this are drawn, only the card that was moved is measured. */
const MOST_MEASURED_ROWS = 64;
/** If more cards than this have changed places, only the card that was moved glides. */
const MOST_GLIDING_ROWS = 24;
/** A face that has moved no further than this does not glide. */
const LEAST_GLIDE_PX = 2;
const EASING = "cubic-bezier(.2,.7,.3,1)";

/** The screen just before a commit. */
interface Snapshot {
  /** Where each face was, by its row's key. */
  boxes: Map<number, DOMRect>;
  /** How long the glides are to take. */
  durationMs: number;
}

/** One face that has moved. */
interface Flight {
  /** Its row's key. */
  key: number;
  /** The row, which is marked while the face glides. */
  row: HTMLElement;
  /** The face itself. */
  face: HTMLElement;
  /** The CSS transform that puts it back where it was. */
  transform: string;
}

function haveCardsMoved(before: Table, after: Table): boolean {
  // A pick changes the piles, but every card stays where it lies.
  if (after.picks && after.last?.play.type === "pick") return false;
  return before.piles !== after.piles || before.slots !== after.slots;
}

/** At a drop the rows have slid aside already, so nothing is left to move, unless that bin has holes to close. */
function isSettledDrop(bins: HTMLElement): boolean {
  const binWithGap = bins.querySelector(".mpk-bin[data-has-gap]");
  return binWithGap !== null && binWithGap.querySelector(".mpk-hole") === null;
}

/** The stylesheet works out the duration, from `--mpk-motion` and `prefers-reduced-motion`. */
function glideDurationMs(bins: HTMLElement): number {
  return parseFloat(getComputedStyle(bins).transitionDuration) * 1000;
}

function rowsToMeasure(bins: HTMLElement, movedKey: number | undefined): Element[] {
  const rows = [...bins.querySelectorAll(`${ROW}:not([data-far])`)];
  if (rows.length <= MOST_MEASURED_ROWS) return rows;
  const moved = movedKey === undefined ? undefined : rowElement(bins, movedKey);
  return moved ? [moved] : [];
}

function measureFaces(bins: HTMLElement, movedKey: number | undefined): Snapshot["boxes"] {
  const boxes = new Map<number, DOMRect>();
  for (const row of rowsToMeasure(bins, movedKey)) {
    const key = keyAt(row);
    // A dragged card glides on from under the pointer.
    const face = row.matches("[data-dragged]")
      ? bins.querySelector(".mpk-ghost .mpk-face")
      : faceElement(row);
    if (key !== undefined && face) boxes.set(key, face.getBoundingClientRect());
  }
  return boxes;
}

function isInView(box: DOMRect, view: DOMRect): boolean {
  return box.width > 0 && box.bottom >= view.top && box.top <= view.bottom;
}

/** How the face of this row has moved from the box `was`. There is no flight if it has not, or is now out of view. */
function flightOf(bins: HTMLElement, view: DOMRect, key: number, was: DOMRect): Flight | undefined {
  const row = rowElement(bins, key);
  const face = faceElement(row);
  if (!row || !face) return undefined;
  const now = face.getBoundingClientRect();
  if (!isInView(now, view)) return undefined;

  // A transform is in layout pixels, which differ from the screen's if the host scales the prompt.
  const toLayoutPx = face.offsetWidth / now.width;
  const x = (was.left + was.width / 2 - (now.left + now.width / 2)) * toLayoutPx;
  const y = (was.top + was.height / 2 - (now.top + now.height / 2)) * toLayoutPx;
  if (Math.hypot(x, y) <= LEAST_GLIDE_PX) return undefined;
  const scale = Math.min(was.width / now.width, was.height / now.height);
  return { key, row, face, transform: `translate(${x}px,${y}px) scale(${scale})` };
}

function startGlide({ row, face, transform }: Flight, durationMs: number): Animation {
  const animation = face.animate(
    { transform: [transform, "none"] },
    { duration: durationMs, easing: EASING },
  );
  row.toggleAttribute("data-gliding", true);
  function onEnd(): void {
    // A newer glide may have replaced this one.
    row.toggleAttribute("data-gliding", face.getAnimations().length > 0);
  }
  animation.finished.then(onEnd, onEnd);
  return animation;
}

interface GlidingProps {
  /** The element around the bins. */
  bins: HTMLElement | undefined;
  /** The player's work, each change to which may move cards. */
  table: Table;
}

/** It is a class because only `getSnapshotBeforeUpdate` can measure the page just before a commit. */
class Gliding extends Component<GlidingProps> {
  /** The flights that are about to start. */
  private waiting: Flight[] = [];
  private animations: Animation[] = [];

  override getSnapshotBeforeUpdate({ table: before }: GlidingProps): Snapshot | null {
    const { bins, table } = this.props;
    if (!bins || !haveCardsMoved(before, table) || isSettledDrop(bins)) return null;
    const durationMs = glideDurationMs(bins);
    if (!durationMs) return null;
    // A face that is still gliding is measured on its way, and goes on from there.
    const boxes = measureFaces(bins, table.last?.key);
    for (const animation of this.animations) animation.cancel();
    return { boxes, durationMs };
  }

  override componentDidUpdate(_props: GlidingProps, _state: unknown, snapshot: Snapshot | null): void {
    const { bins, table } = this.props;
    if (!snapshot || !bins) return;
    const view = bins.getBoundingClientRect();
    const flights = [...snapshot.boxes].flatMap(([key, was]) => flightOf(bins, view, key, was) ?? []);
    this.waiting =
      flights.length <= MOST_GLIDING_ROWS ? flights : flights.filter(({ key }) => key === table.last?.key);
    // The pile may yet scroll after the card that was moved, which takes the others out of view. A microtask runs
    // after that scroll, and before the next paint.
    queueMicrotask(() => this.startWaiting(bins, snapshot.durationMs));
  }

  private startWaiting(bins: HTMLElement, durationMs: number): void {
    if (this.waiting.length === 0) return;
    const view = bins.getBoundingClientRect();
    const seen = this.waiting.filter(({ face }) => isInView(face.getBoundingClientRect(), view));
    this.waiting = [];
    this.animations = seen.map((flight) => startGlide(flight, durationMs));
  }

  override render(): ReactNode {
    return null;
  }
}

export function Glide({ bins }: Pick<GlidingProps, "bins">): ReactNode {
  return <Gliding bins={bins} table={useBoardState((state) => state.table)} />;
}
