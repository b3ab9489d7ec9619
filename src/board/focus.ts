// Where focus goes inside a prompt. Nothing else in the kit calls an element's `focus()`.
import { rowsBySlot, type Board } from "./board.ts";
import { controlElement, rowElement, treeOf, windowOf } from "./dom.ts";

let isKitMovingFocus = false;

/** Whether the focus event in progress comes from the kit, and not from the player. */
export function isMovingFocus(): boolean {
  return isKitMovingFocus;
}

export function focus(element: HTMLElement | null | undefined, preventScroll = false): void {
  isKitMovingFocus = true;
  element?.focus({ preventScroll });
  isKitMovingFocus = false;
}

export function holdsFocus(element: Element): boolean {
  return element.contains(treeOf(element).activeElement);
}

/** False if the element is in an iframe and the player is busy outside it. Taking focus would then interrupt them. */
export function hasPlayer(element: Element): boolean {
  const view = windowOf(element);
  return view === view.top || view.document.hasFocus();
}

/** Whether the focused element has been removed, so that the page's body has focus. */
export function isFocusLost(root: Element): boolean {
  const { activeElement, body } = root.ownerDocument;
  return activeElement === body && hasPlayer(root);
}

/** Scrolls a row into view. */
export function reveal(board: Board, key: number): void {
  rowElement(board.get().binsElement, key)?.scrollIntoView?.({ block: "nearest" });
}

export interface RowFocus {
  /** The `data-control` of the button to focus. Without that button, focus goes to the row's first, its rank. */
  control?: string | undefined;
  /** Whether to scroll the row into view. */
  scroll: boolean;
}

export function focusRow(board: Board, key: number, { control, scroll }: RowFocus): void {
  const row = rowElement(board.get().binsElement, key);
  const button = control ? controlElement(row, control) : undefined;
  focus(button ?? row?.querySelector("button"), true);
  if (scroll) reveal(board, key);
}

/** Focuses a button by its `data-control`. A ref would not do, since a host's own Confirm need not take one. */
export function focusControl({ root }: Board, control: string): void {
  focus(controlElement(root.element, control));
}

/** Focuses the card that had focus last, or its group. Failing that it is the first card, and with no cards Confirm. */
export function focusCurrentCard(board: Board, { scroll }: Pick<RowFocus, "scroll">): void {
  const state = board.get();
  const { focusedKey } = state;
  const rows = state.table.piles.flatMap((_, pile) =>
    rowsBySlot(state, pile).filter((row) => row !== undefined),
  );
  const row = rows.find((keys) => focusedKey !== undefined && keys.includes(focusedKey)) ?? rows[0];
  if (row) focusRow(board, row[0], { scroll });
  else focusControl(board, "confirm");
}
