// What a play amounts to for the host's `onEvent`.
import { samePiles, type Piles } from "../model/piles.ts";
import type { Play, Table } from "../model/table.ts";
import type { Act } from "./options.ts";

export interface PlayedAct {
  type: Act;
  /** The key of the row that it was about, if it was about one. */
  key?: number | undefined;
}

/** A pick, or the Undo of one, counts as a move even where no card changes its place. Turning picking on or off does not. */
function changesPicks(play: Play, before: Table, after: Table): boolean {
  if (play.type === "pick") return true;
  if (!before.picks || !after.picks) return false;
  return before.picks.join() !== after.picks.join();
}

/** `pilesAtPickUp` tells whether a held row is put down where it was picked up. */
export function actOf(play: Play, before: Table, after: Table, pilesAtPickUp: Piles): PlayedAct | undefined {
  if (after === before) return undefined;
  if (after.held && after.held.from !== before.held?.from) return { type: "pickUp", key: after.held.key };
  if (play.type === "cancel") return { type: "cancel", key: before.held?.key };

  const hasUndone = after.past.length < before.past.length;
  if (hasUndone || changesPicks(play, before, after) || !samePiles(before.piles, after.piles)) {
    if (play.type === "undo" || play.type === "reset") return { type: play.type };
    return { type: "move", key: after.last?.key };
  }
  if (before.held && !after.held && samePiles(pilesAtPickUp, after.piles)) {
    return { type: "cancel", key: before.held.key };
  }
  return undefined;
}
