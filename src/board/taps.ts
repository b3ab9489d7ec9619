import { locate, type Place } from "../model/piles.ts";
import { stepFrom, type Control, type Hit } from "./controls.ts";
import type { Hand } from "./hand.ts";

/** A click or a tap, or a button pressed by a key or a screen reader, for which `byPointer` is false. */
export function tap(
  { table, play, follow, confirm }: Hand,
  { control, key, pile }: Hit,
  byPointer: boolean,
  slotIn: (pile: number) => number = () => Infinity,
): void {
  const held = table.held?.key;
  const at = key === undefined ? undefined : locate(table.piles, key);
  const move = (moved: number, to: Place, focus: Control = "grip", scroll = true): void => {
    play({ type: "move", key: moved, to });
    follow({ key: moved, control: focus, scroll, flash: true });
  };

  if (!at || key === undefined) {
    if (control === "confirm") confirm();
    else if (control === "undo" || control === "reset" || control === "group") play({ type: control });
    else if (pile === undefined) return;
    else if (control === "moveAll") play({ type: "moveAll", pile });
    else if (!control && held !== undefined) {
      // Above, between or below the rows. The held row's own place does not count.
      const [from, slot] = [locate(table.piles, held)!, slotIn(pile)];
      move(held, { pile, index: from.pile === pile && from.index < slot ? slot - 1 : slot });
    }
    return;
  }

  switch (control) {
    case "first":
    case "up":
    case "down":
    case "last":
      return move(key, { pile: at.pile, index: stepFrom(at.index, control) }, control);
    case "send":
      // Someone who is tapping through a long pile keeps their place in it.
      return move(key, { pile: pile!, index: Infinity }, "grip", !byPointer);
    case "ungroup":
      play({ type: "ungroup", key });
      return follow({ key, control: "grip", scroll: true, flash: false });
    case "grip":
    case undefined:
      if (held !== undefined && held !== key) return move(held, at);
      play(held === key ? { type: "putDown" } : { type: "pickUp", key });
      return follow({ key, control: "grip", scroll: false, flash: false });
    default:
  }
}
