import type { RefCallback } from "react";

/** The elements that there is one of, and `list 0`, `list 1` and so on for the piles. */
type Name = "root" | "piles" | "question" | "look" | `list ${number}`;

/** The copy of a row that is dragged has no key. */
export const ROW = ".mpk-row[data-key]";

/** What the parts have drawn, for focus and for measuring. No state is kept in them. */
export interface Elements {
  get: (name: Name) => HTMLElement | undefined;
  ref: (name: Name) => RefCallback<HTMLElement>;
  row: (key: number) => HTMLElement | undefined;
}

export function createElements(): Elements {
  const named = new Map<Name, HTMLElement | undefined>();
  const refs = new Map<Name, RefCallback<HTMLElement>>();
  return {
    get: (name) => named.get(name),
    ref(name) {
      if (!refs.has(name)) refs.set(name, (element) => void named.set(name, element ?? undefined));
      return refs.get(name)!;
    },
    row: (key) => named.get("piles")?.querySelector<HTMLElement>(`${ROW}[data-key="${key}"]`) ?? undefined,
  };
}

/** The key of the row that an event happened in. A pile may have thousands of rows, so none has a ref. */
export function keyAt(target: EventTarget | null): number | undefined {
  const row = (target as Element).closest<HTMLElement>(ROW);
  return row ? Number(row.dataset["key"]) : undefined;
}

const FIELD = "input:not([data-control]), select, textarea, [contenteditable]";

/** A host's field, which needs every key for itself. */
export function isField(target: EventTarget | null): boolean {
  return (target as Element).closest(FIELD) !== null;
}

/** Whether something that acts by itself was hit inside `within`: a button of ours, or a host's link or field. */
export function isControl(target: EventTarget | null, within: Element): boolean {
  const control = (target as Element).closest(`button, a[href], summary, ${FIELD}`);
  return control !== null && within.contains(control);
}

export function isRightToLeft(element: Element): boolean {
  return getComputedStyle(element).direction === "rtl";
}

/** Shows an element in the top layer, clear of the host's transforms. With the attribute, jsdom would hide it for good. */
export function showOnTop(element: HTMLElement): void {
  element.popover = "manual";
  element.showPopover?.();
}
