// Turns a bin's plan into the inline styles and attributes that the stylesheet draws it by.
import type { CSSProperties } from "react";
import type { Box } from "../layout/places.ts";
import { gridSize, type BinPlan, type Grid } from "../layout/plan.ts";

/** Buttons that lie over a card get one line for every so many pixels of its height, which leaves its upper half free. */
const FACE_PX_PER_BUTTON_LINE = 80;

/** A box's `left` counts from the side that reading starts on. */
export function boxStyle({ left, top, width, height }: Box): CSSProperties {
  return { insetInlineStart: left, top, width, height };
}

function gridVariables({ cell, face, buttons, caption }: Grid): CSSProperties {
  return {
    "--_cell-height": `${cell.height}px`,
    "--_face-width": `${face.width}px`,
    "--_face-height": `${face.height}px`,
    "--_buttons": `${buttons}px`,
    "--_caption": `${caption}px`,
    "--_button-lines": Math.max(1, Math.floor(face.height / FACE_PX_PER_BUTTON_LINE)),
  } as CSSProperties;
}

type PlanProps = Record<`data-${string}`, unknown> & { style: CSSProperties };

/** What the stylesheet needs to know of a bin's plan, to draw its rows. The dragged card carries the same. */
export function planProps({ form, rank, showsRank, sends, steps, grid }: BinPlan): PlanProps {
  return {
    "data-form": form,
    "data-rank": rank,
    "data-rank-hidden": showsRank ? undefined : "",
    "data-sends": sends,
    "data-steps": steps,
    style: grid ? gridVariables(grid) : {},
  };
}

/** Makes a bin's list a grid with room for so many slots, and for a label of so many pixels under them. */
export function listStyle(grid: Grid, slotCount: number, labelHeight: number): CSSProperties {
  const { width, height } = gridSize(grid, slotCount);
  const { columns, cell, spacing } = grid;
  return {
    width,
    height: height + labelHeight,
    gridTemplateColumns: `repeat(${columns}, ${cell.width}px)`,
    gridAutoRows: cell.height,
    gap: spacing,
  };
}

/** The CSS `grid-area` of a slot. */
export function gridAreaOf({ columns }: Grid, slot: number): string {
  return `${Math.floor(slot / columns) + 1} / ${(slot % columns) + 1}`;
}
