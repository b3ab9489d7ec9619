// A model of where the stylesheet puts a row's controls: its rank, and the buttons that show at rest.
// unit/layout-sweep.test.ts runs it on thousands of plans, and browser/layout-sweep.spec.ts compares it with a page.
import type { Box, Size } from "../../src/layout/places.ts";
import type { BinPlan } from "../../src/layout/plan.ts";

export interface RowModel extends Pick<BinPlan, "form" | "rank" | "showsRank" | "sends" | "steps"> {
  cell: Size;
  face: Size;
  /** How many bins its card can be sent to. */
  destinations: number;
  /** The least size of a button, the width of a send button with a word, and the space before each button. */
  buttonSize: number;
  send: number;
  buttonGap: number;
}

/** Each control at its least size, measured from the corner of its row's cell. */
export function controlsOf(row: RowModel): Box[] {
  const { form, rank, showsRank, sends, steps, cell, face, buttonSize, buttonGap } = row;
  const hasFoot = rank === "above" || rank === "corner" || rank === "foot";
  const top = hasFoot ? cell.height - buttonSize : 0;
  const rankTop = { above: 0, corner: face.height - buttonSize, foot: top, inside: 0, beside: 0 }[rank];
  const controls = showsRank ? [{ left: 0, top: rankTop, width: buttonSize, height: buttonSize }] : [];

  let left = {
    above: -buttonGap,
    corner: -buttonGap,
    foot: showsRank ? buttonSize : -buttonGap,
    inside: face.width,
    beside: showsRank ? buttonSize + face.width : face.width,
  }[rank];
  function addColumn(width: number, buttons = 1): void {
    for (let line = 0; line < buttons; line++)
      controls.push({
        left: left + buttonGap,
        top: top + line * (buttonSize + buttonGap),
        width,
        height: buttonSize,
      });
    left += buttonGap + width;
  }

  if (sends !== "none")
    for (let bin = 0; bin < row.destinations; bin++) addColumn(sends === "words" ? row.send : buttonSize);
  const stepsPerColumn = form === "tile" && steps > 1 ? 2 : 1;
  for (let step = 0; step < steps; step += stepsPerColumn) addColumn(buttonSize, stepsPerColumn);
  return controls;
}

/** Sizes are shared out in fractions of a pixel. */
const SLACK = 0.6;

export function overlap(one: Box, other: Box): boolean {
  const width = Math.min(one.left + one.width, other.left + other.width) - Math.max(one.left, other.left);
  const height = Math.min(one.top + one.height, other.top + other.height) - Math.max(one.top, other.top);
  return width > SLACK && height > SLACK;
}

export function isInside(box: Box, around: Box): boolean {
  return (
    box.left >= around.left - SLACK &&
    box.top >= around.top - SLACK &&
    box.left + box.width <= around.left + around.width + SLACK &&
    box.top + box.height <= around.top + around.height + SLACK
  );
}

export function anyOverlap(boxes: Box[]): boolean {
  return boxes.some((box, index) => boxes.slice(0, index).some((other) => overlap(box, other)));
}
