import { useRef, type RefObject } from "react";
import { locate } from "../../model/piles.ts";
import { useLayoutEffect } from "../effects.ts";
import type { Hand } from "../hand.ts";
import { startDrag } from "./drag.ts";
import type { DragHandlers, Gesture } from "./sensors.ts";

/** Turns a drag into the model's move, and ends it when the board freezes or goes. */
export function useDrag(
  board: RefObject<HTMLElement | null>,
  { table, play, follow, frozen }: Hand,
): { handlers: DragHandlers; dragging: () => boolean } {
  const gesture = useRef<Gesture>(undefined);
  // A gesture holds on to a row and its place, so it cannot outlast the piles that it began on.
  useLayoutEffect(() => gesture.current?.cancel(), [frozen, table.piles]);
  useLayoutEffect(() => () => gesture.current?.abandon(), []);

  return {
    dragging: () => gesture.current?.dragging() ?? false,
    handlers: {
      press(pressed) {
        gesture.current = pressed;
      },
      lift(key, grabbed) {
        if (table.held) play({ type: "putDown" });
        return startDrag(board.current!, {
          key,
          from: locate(table.piles, key)!,
          grabbed,
          onDrop(to) {
            play({ type: "move", key, to });
            follow({ key, control: "grip", scroll: false, flash: false });
          },
        });
      },
    },
  };
}
