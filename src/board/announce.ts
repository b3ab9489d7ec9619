import { countItems, locate } from "../model/piles.ts";
import type { Table } from "../model/table.ts";
import type { Names } from "./names.ts";

/** The latest play, in words. */
export function announce({ piles, last }: Table, names: Names): string {
  if (!last) return "";
  const { labels } = names;
  const { play, key } = last;
  switch (play.type) {
    case "undo":
      return labels.undone;
    case "reset":
      return labels.wasReset;
    case "group":
      return labels.groupedAlike(piles.flat().length);
    case "moveAll":
      return labels.movedAll(names.piles[play.pile]!.name, countItems(piles[play.pile]!));
    default: {
      const { pile, index, row } = locate(piles, key!)!;
      if (play.type === "ungroup")
        return labels.ungrouped(names.question.items[row[0]]!.name || labels.unnamed);
      const before = countItems(piles[pile]!.slice(0, index));
      const say = {
        pickUp: labels.pickedUp,
        move: labels.moved,
        putDown: labels.placed,
        cancel: labels.restored,
      };
      return say[play.type]({
        card: names.row(row),
        pile: names.piles[pile]!.name,
        rank: labels.rank(before + 1, before + row.length),
        count: countItems(piles[pile]!),
      });
    }
  }
}
