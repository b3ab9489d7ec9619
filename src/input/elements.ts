import type { RefCallback } from "react";

/** The elements that there is one of, and `list 0`, `list 1` and so on for the piles. */
type Name = "root" | "piles" | "question" | "look" | `list ${number}`;

/** What the parts have drawn, for focus and for measuring. No state is kept in them. */
export interface Elements {
  get: (name: Name) => HTMLElement | undefined;
  ref: (name: Name) => RefCallback<HTMLElement>;
  /** By key. */
  rows: Map<number, HTMLElement>;
  /** The key of the row that an event happened in. */
  keyAt: (target: EventTarget | null) => number | undefined;
  rowRef: (key: number) => RefCallback<HTMLElement>;
}

export function createElements(): Elements {
  const named = new Map<Name, HTMLElement | undefined>();
  const refs = new Map<Name, RefCallback<HTMLElement>>();
  const rows = new Map<number, HTMLElement>();
  const keys = new WeakMap<Node, number>();
  return {
    rows,
    get: (name) => named.get(name),
    ref(name) {
      if (!refs.has(name)) refs.set(name, (element) => void named.set(name, element ?? undefined));
      return refs.get(name)!;
    },
    keyAt(target) {
      let node = target as Node | null;
      while (node && !keys.has(node)) node = node.parentNode;
      return node ? keys.get(node) : undefined;
    },
    rowRef: (key) => (element) => {
      if (element) keys.set(element, key);
      if (element) rows.set(key, element);
      else rows.delete(key);
    },
  };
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
