import { locate } from "../model/piles.ts";
import { toShownItem } from "../protocol/items.ts";
import type { Card, ShownItem } from "../protocol/types.ts";
import type { BoardState } from "./board.ts";
import { rowElement } from "./dom.ts";

/** What `onLook` and `onHighlight` tell the host of a row. There is nothing for a row that is not drawn. */
export function drawnItemOf(
  { question, table, binsElement }: BoardState,
  key: number,
): { card: Card; item: ShownItem & { element: HTMLElement } } | undefined {
  const item = question.items[key];
  const place = locate(table.piles, key);
  const element = rowElement(binsElement, key);
  if (!item || !place || !element) return undefined;
  const zone = question.zones[place.pile];
  if (zone === undefined) return undefined;
  return { card: item.card, item: { ...toShownItem(item, zone), element } };
}
