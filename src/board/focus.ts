// Where focus goes inside a prompt, and which card the host is told to highlight. Nothing else calls `focus()`.
import { locate } from "../model/piles.ts";
import { notify } from "../protocol/attempt.ts";
import { toShownItem } from "../protocol/items.ts";
import { rowsBySlot, type Board } from "./board.ts";
import { controlElement, rowElement, windowOf } from "./dom.ts";

/** Focus that the kit moves is not the player's doing, and stops no countdown. */
let isOurs = false;
export const isMovingFocus = (): boolean => isOurs;

export function focus(element: HTMLElement | null | undefined, preventScroll = false): void {
  isOurs = true;
  element?.focus({ preventScroll });
  isOurs = false;
}

export function holdsFocus(element: Element): boolean {
  return element.contains((element.getRootNode() as Document | ShadowRoot).activeElement);
}

/** False in an iframe while the player is outside it, where taking focus would pull them in. */
export function hasPlayer(element: Element): boolean {
  const view = windowOf(element);
  return view === view.top || view.document.hasFocus();
}

export function reveal(board: Board, key: number): void {
  rowElement(board.get().binsElement, key)?.scrollIntoView?.({ block: "nearest" });
}

export interface RowFocus {
  /** One of its buttons, in place of its rank. */
  control?: string | undefined;
  scroll: boolean;
}

export function focusRow(board: Board, key: number, { control, scroll }: RowFocus): void {
  const row = rowElement(board.get().binsElement, key);
  focus((control && controlElement(row, control)) || row?.querySelector("button"), true);
  if (scroll) reveal(board, key);
}

/** A host's own Confirm need not take a ref, so controls are found by their marks. */
export function focusControl({ root }: Board, control: string): void {
  focus(controlElement(root.element, control));
}

/** The card that had focus last, or its group; else the first card; else Confirm. */
export function focusHome(board: Board, scroll: boolean): void {
  const state = board.get();
  const rows = state.table.piles.flatMap((_, pile) => rowsBySlot(state, pile).filter(Boolean));
  const row = rows.find((keys) => keys?.includes(state.current ?? -1)) ?? rows[0];
  if (row) focusRow(board, row[0], { scroll });
  else focusControl(board, "confirm");
}

/** Whether the focused element has been removed, and the page's body has taken its place. */
export function isFocusLost(root: Element): boolean {
  const { activeElement, body } = root.ownerDocument;
  return activeElement === body && hasPlayer(root);
}

type Source = "pointer" | "focus";
export type Highlight = (by: Source | "none", key?: number) => void;

/** Tells the host of the row that the pointer or focus reached last. When one leaves, the other's row counts. */
export function createHighlight(board: Board): Highlight {
  let keys: Partial<Record<Source, number | undefined>> = {};
  let told: HTMLElement | undefined;
  return (source, reached) => {
    keys = source === "none" ? {} : { ...keys, [source]: reached };
    const { onHighlight, table, question, binsElement } = board.get();
    if (!onHighlight) return;
    const isByFocus = source === "focus" ? reached !== undefined : keys.pointer === undefined;
    const by = isByFocus ? "focus" : "pointer";
    const key = keys[by] ?? -1;
    const element = rowElement(binsElement, key);
    if (element === told) return;
    told = element;
    const item = question.items[key];
    const zone = question.zones[locate(table.piles, key)?.pile ?? -1];
    if (!element || !item || zone === undefined) return notify(() => onHighlight(null));
    notify(() => onHighlight(item.card, { ...toShownItem(item, zone), element, by }));
  };
}
