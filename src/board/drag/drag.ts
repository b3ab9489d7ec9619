import type { Place } from "../../model/piles.ts";
import { listen, watchScroll } from "../effects.ts";
import { aim, type Point } from "./aim.ts";
import { createGap } from "./gap.ts";
import { liftGhost } from "./ghost.ts";

export interface Drag {
  moveTo: (pointer: Point) => void;
  /** Clears the screen, and gives the place under the pointer. */
  finish: () => Place | undefined;
}

/** What the player sees of a drag: the card under the pointer, and the gap that it would fill. */
export function showDrag(board: HTMLElement, row: HTMLElement, from: Place, grabbed: Point): Drag {
  const lists = [...board.querySelectorAll<HTMLElement>(".mpk-rows > ol")];
  const ghost = liftGhost(board, row.querySelector(".mpk-face") ?? row, grabbed);
  const gap = createGap(lists, row, from);
  let pointer = grabbed;
  let shown: Place | undefined;

  function draw(): void {
    const to = aim(board, lists, from, pointer) ?? from;
    if (to.pile !== shown?.pile || to.index !== shown.index) gap.open(to);
    shown = to;
    ghost.moveTo(pointer);
  }

  // The ghost's layer covers the page, so a wheel would not find the pile under it.
  function wheel({ deltaY }: WheelEvent): void {
    const bin = lists[(shown ?? from).pile]!.closest(".mpk-pile")!;
    for (const scroller of [bin, bin.closest(".mpk-piles")!]) scroller.scrollTop += deltaY;
  }

  const stops = [
    watchScroll(board, draw),
    listen(board, { wheel }, { passive: true }),
    gap.close,
    ghost.remove,
  ];
  return {
    moveTo(next) {
      pointer = next;
      draw();
    },
    finish() {
      const to = aim(board, lists, from, pointer);
      stops.forEach((stop) => stop());
      return to;
    },
  };
}
