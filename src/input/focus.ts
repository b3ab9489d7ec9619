import type { State } from "../decision/state.ts";
import type { Store } from "../decision/store.ts";
import type { Elements } from "./elements.ts";

/** A row and one of its buttons, or another part of the prompt. */
export type Goal = { key: number; control?: string; scroll: boolean } | "confirm" | "question" | "look";

/** The one owner of focus. Nothing else in a prompt calls `focus()`. */
export interface Focus {
  /** Sends focus there, once the store's state is on screen. */
  send: (store: Store, goal: Goal) => void;
  /** Puts focus on the current card, once there is one. */
  enter: () => void;
  /** Says whether the player's focus is in the prompt. Removing the focused element does not change that. */
  setInside: (inside: boolean) => void;
  isInside: () => boolean;
  /** Called after each render that drew cards. Each goal is met once, however often effects run. */
  settle: (store: Store, state: State, inDialog: boolean) => void;
}

export function holdsFocus(element: Element): boolean {
  return element.contains((element.getRootNode() as Document | ShadowRoot).activeElement);
}

/** False in an iframe while the player is outside it, where taking focus would pull them in. */
export function hasPlayer(document: Document): boolean {
  const view = document.defaultView!;
  return view === view.top || document.hasFocus();
}

function isNowhere(document: Document): boolean {
  return document.activeElement === document.body && hasPlayer(document);
}

function control(within: Element | undefined, name: string): HTMLElement | null | undefined {
  return within?.querySelector<HTMLElement>(`[data-control="${name}"]`);
}

function reveal(row: HTMLElement | undefined): void {
  // The browser would scroll to where a gliding card is, and not to where it ends up.
  for (const glide of row?.getAnimations?.() ?? []) glide.finish();
  row?.scrollIntoView?.({ block: "nearest" });
}

export function createFocus(elements: Elements): Focus {
  let goal: Goal | undefined;
  let entering = false;
  let inside = false;
  let drawn: { store: Store; state: State } | undefined;

  function meet(wanted: Goal): void {
    // A host's own Confirm need not take a ref, so it is found by its mark.
    if (wanted === "confirm") return control(elements.get("root"), wanted)?.focus();
    if (typeof wanted === "string") return elements.get(wanted)?.focus({ preventScroll: wanted === "look" });
    const row = elements.row(wanted.key);
    ((wanted.control && control(row, wanted.control)) || control(row, "grip"))?.focus({
      preventScroll: true,
    });
    if (wanted.scroll) reveal(row);
  }

  /** The card that had focus last, or its group; else the first card; else Confirm. */
  function home({ table, current }: State, scroll: boolean): Goal {
    const rows = table.piles.flat();
    const row = (current !== undefined && rows.find((keys) => keys.includes(current))) || rows[0];
    return row ? { key: row[0], scroll } : "confirm";
  }

  return {
    send(store, wanted) {
      goal = wanted;
      if (typeof wanted === "object") store.attend({ current: wanted.key });
      // With no change there will be no render to wait for.
      if (drawn?.state !== store.get()) return;
      goal = undefined;
      meet(wanted);
    },
    enter() {
      entering = true;
    },
    setInside(now) {
      inside = now;
    },
    isInside: () => inside,
    settle(store, state, inDialog) {
      const isNew = drawn?.store !== store;
      const undone = !isNew && drawn!.state.table !== state.table && state.table.last?.play.type === "undo";
      const wanted = isNew ? undefined : goal;
      const entered = entering;
      drawn = { store, state };
      goal = undefined;
      entering = false;

      // Behind a modal dialog there is nowhere else for focus to be.
      const mayTake = inside || (isNew && inDialog);
      if (wanted) meet(wanted);
      else if (entered) meet(home(state, true));
      else if (mayTake && isNowhere(elements.get("root")!.ownerDocument)) meet(home(state, false));
      if (undone && !state.table.picks && state.current !== undefined) reveal(elements.row(state.current));
    },
  };
}
