import { flushSync } from "react-dom";
import type { Place } from "../../model/piles.ts";
import { findRow } from "../controls.ts";
import { listen, watchScroll, watchSize } from "../effects.ts";
import { listsOf } from "../geometry.ts";
import { aim, type Point } from "./aim.ts";
import { createGap } from "./gap.ts";
import { liftGhost } from "./ghost.ts";
import { createScroll } from "./scroll.ts";

export interface Drag {
  moveTo: (pointer: Point) => void;
  /** Drops the row at the pointer, unless that is outside the board. */
  drop: (pointer: Point) => void;
  cancel: () => void;
}

interface Lift {
  key: number;
  from: Place;
  grabbed: Point;
  onDrop: (to: Place) => void;
}

/** What the player sees of a drag: the card under the pointer, and the gap that it would fill. */
export function startDrag(board: HTMLElement, { key, from, grabbed, onDrop }: Lift): Drag {
  const row = findRow(board, key)!;
  const lists = listsOf(board);
  const scroll = createScroll(board, lists, grabbed.y);
  const ghost = liftGhost(board, row.querySelector(".mpk-face") ?? row, grabbed);
  const gap = createGap(lists, row, from);
  let pointer = grabbed;
  let shown = from;
  gap.open(from);

  function draw(again = false): Place | undefined {
    const aimed = aim(board, lists, from, pointer);
    const to = aimed ?? from;
    scroll.steer(aimed?.pile, pointer.y);
    if (again || to.pile !== shown.pile || to.index !== shown.index) gap.open(to);
    shown = to;
    ghost.moveTo(pointer);
    return aimed;
  }

  const stops = [
    watchScroll(board, () => draw()),
    // Rows change height as they scroll in.
    ...lists.map((list) => watchSize(list, () => draw(true))),
    // The ghost's layer covers the page, so a wheel would not find the pile under it.
    listen(board, {
      wheel(event) {
        event.preventDefault();
        scroll.by(shown.pile, event.deltaY);
      },
    }),
    scroll.stop,
    gap.close,
    ghost.remove,
  ];
  const cancel = (): void => stops.forEach((stop) => stop());

  return {
    cancel,
    moveTo(next) {
      pointer = next;
      draw();
    },
    drop(next) {
      pointer = next;
      const to = draw();
      const top = gap.top();
      cancel();
      if (!to) return;
      flushSync(() => onDrop(to));
      // A row that came from above the view leaves a hole there, which would move it from under the pointer.
      const landed = findRow(board, key)?.getBoundingClientRect().top ?? top;
      scroll.by(to.pile, Math.round(landed - top), true);
    },
  };
}
