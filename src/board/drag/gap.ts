import type { ClientRect } from "@dnd-kit/core";
import { verticalListSortingStrategy } from "@dnd-kit/sortable";
import type { Place } from "../../model/piles.ts";

/** The least that rows part by in a bin with no room to spare. Bins never grow, or targets would move. */
const SLIT = 28;
const SPACING = 8;
/** Rows further than this from the gap are out of sight, and need not slide. */
const REACH = 30;

interface Gap {
  marker: HTMLElement;
  top: number;
  height: number;
  slides: Map<HTMLElement, number>;
}

function restingBox({ offsetTop: top, offsetHeight: height }: HTMLElement): ClientRect {
  return { top, height, bottom: top + height, left: 0, right: 0, width: 0 };
}

function measureGap(list: HTMLElement, dragged: HTMLElement, from: Place, to: Place): Gap {
  const rows = list.children as HTMLCollectionOf<HTMLElement>;
  const marker = list.previousElementSibling as HTMLElement;
  const slides = new Map<HTMLElement, number>();
  if (to.pile !== from.pile) {
    const spare = list.parentElement!.offsetHeight - list.offsetHeight - SLIT;
    const height = Math.min(dragged.offsetHeight, Math.max(spare, SLIT));
    for (let index = to.index; index < Math.min(rows.length, to.index + REACH); index++) {
      slides.set(rows[index]!, height + SPACING);
    }
    const ending = list.nextElementSibling;
    if (ending?.matches(".mpk-end")) slides.set(ending as HTMLElement, height + SPACING);
    const top = rows[to.index]?.offsetTop ?? list.offsetHeight + (rows.length && SPACING);
    return { marker, top, height, slides };
  }

  const low = Math.max(Math.min(from.index, to.index), to.index - REACH);
  const high = Math.min(Math.max(from.index, to.index), to.index + REACH);
  const rects: ClientRect[] = [];
  for (let index = low; index <= high; index++) rects[index] = restingBox(rows[index]!);
  const activeNodeRect = restingBox(dragged);
  const slideOf = (index: number): number =>
    verticalListSortingStrategy({
      activeIndex: from.index,
      overIndex: to.index,
      index,
      rects,
      activeNodeRect,
    })!.y;
  for (let index = low; index <= high; index++) {
    if (index !== from.index) slides.set(rows[index]!, slideOf(index));
  }
  return { marker, top: activeNodeRect.top + slideOf(from.index), height: activeNodeRect.height, slides };
}

/** Shows where a drop would land by sliding rows aside. React and the model see nothing until the drop. */
export function createGap(
  lists: readonly HTMLElement[],
  dragged: HTMLElement,
  from: Place,
): { open: (to: Place) => void; top: () => number; close: () => void } {
  const touched = new Set<HTMLElement>();
  let shown: Gap | undefined;
  return {
    open(to) {
      const gap = measureGap(lists[to.pile]!, dragged, from, to);
      for (const row of shown?.slides.keys() ?? []) if (!gap.slides.has(row)) row.style.translate = "";
      for (const [row, y] of gap.slides) {
        if (shown?.slides.get(row) === y) continue;
        touched.add(row);
        row.dataset["sliding"] = "";
        row.style.translate = `0 ${y}px`;
      }
      if (shown && shown.marker !== gap.marker) shown.marker.removeAttribute("style");
      Object.assign(gap.marker.style, {
        display: "block",
        height: `${gap.height}px`,
        translate: `0 ${gap.top}px`,
      });
      dragged.dataset["dragged"] = to.pile === from.pile ? "here" : "away";
      shown = gap;
    },
    top: () => shown!.marker.getBoundingClientRect().top,
    close() {
      for (const row of touched) {
        row.removeAttribute("style");
        delete row.dataset["sliding"];
      }
      shown?.marker.removeAttribute("style");
      delete dragged.dataset["dragged"];
    },
  };
}
