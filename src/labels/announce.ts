import { countItems, locate } from "../model/piles.ts";
import type { Table } from "../model/table.ts";
import type { Labels } from "./defaults.ts";
import type { Names } from "./names.ts";
import type { PileName } from "./piles.ts";

/** The latest play, in words. */
export function announce(
  { piles, picks, last }: Table,
  names: Names,
  pileNames: PileName[],
  labels: Labels,
): string {
  if (!last) return "";
  const { play, key } = last;
  switch (play.type) {
    case "undo":
      return labels.undone;
    case "reset":
      return labels.wasReset;
    case "group":
      return labels.groupedAlike(piles.flat().length);
    case "startPicking":
      return labels.pickHint;
    case "stopPicking":
      return labels.stoppedPicking;
    case "moveAll":
      return labels.movedAll(pileNames[play.pile]?.name ?? "", countItems(piles[play.pile] ?? []));
    default: {
      // An item that was put back in its group is no longer a row of its own.
      const at = locate(piles, key!);
      if (!at) return labels.undone;
      if (play.type === "ungroup") return labels.ungrouped(names.item(at.row[0]).name);
      const before = countItems(piles[at.pile]!.slice(0, at.index));
      const say = {
        pickUp: labels.pickedUp,
        move: labels.moved,
        moveItem: "hold" in play && play.hold ? labels.pickedUp : labels.moved,
        send: labels.moved,
        pick: picks?.includes(at.row[0]) ? labels.moved : labels.restored,
        putDown: labels.placed,
        cancel: labels.restored,
      };
      return say[play.type]({
        card: names.row(at.row),
        pile: pileNames[at.pile]!.name,
        rank: labels.rank(before + 1, before + at.row.length),
        count: countItems(piles[at.pile]!),
      });
    }
  }
}
