// The board is one prompt as the player has it before them: the decision's state, what the host gave to draw it
// with, and where the player's eye and hand are. Parts read it through selectors, and it dies with its prompt.
import { dequal } from "dequal/lite";
import { createContext, useContext, useSyncExternalStore, type Context } from "react";
import type { Art } from "../card/art.ts";
import type { RootOptions } from "../decision/decision.ts";
import type { State } from "../decision/state.ts";
import type { Store } from "../decision/store.ts";
import type { PromptStrings } from "./strings.ts";
import { fit } from "../layout/fit.ts";
import type { Box, Point } from "../layout/places.ts";
import type { Layout, Plan, Room } from "../layout/plan.ts";
import type { Piles, Place, Row } from "../model/piles.ts";
import { rowsIn, type Table } from "../model/table.ts";
import type { Question } from "../protocol/question.ts";
import { contentOf } from "./content.ts";
import { windowOf } from "./dom.ts";
import { pressesOf, type Presses } from "./presses.ts";

/** What the host's latest render says. */
export interface HostProps extends Pick<RootOptions, "onHighlight" | "onLook"> {
  question: Question;
  strings: PromptStrings;
  art: Art;
  layout: Layout;
  disabled: boolean;
  /** It draws a `shownAnswer`. */
  isSpectator: boolean;
  /** Whether the player is asked where the cards go. */
  asksDestination: boolean;
  /** What the host's `validate` says against the piles. */
  objection: string | undefined;
  hasMemory: boolean;
}

/** The one record of a drag. The piles change only on the drop. */
export interface Drag {
  /** The row that is dragged or, with `member`, the group that one item is dragged out of. */
  key: number;
  member: number | undefined;
  /** The pile that it came from. */
  from: number;
  /** Where a drop now would put it. There is no place outside the prompt. */
  to: Place | undefined;
  /** The piles after that drop, the gap that it would fill, and how far each row there slides aside, by key. */
  preview: { piles: Piles; pile: number; gap: Box; slides: ReadonlyMap<number, Point> };
  /** Gives it the element to keep under the pointer. */
  carry: (ghost: HTMLElement | null) => void;
  cancel: () => void;
}

interface ViewState {
  /** The element around the bins, once its room has been measured. */
  binsElement?: HTMLElement | undefined;
  /** There is none in jsdom, or on a server. */
  room?: Room | undefined;
  /** The key of the row that has focus, or had it last. */
  current?: number | undefined;
  /** The key of the row whose look is open. */
  lookedKey?: number | undefined;
  /** The source's text is open under the header. */
  isAboutOpen?: boolean;
  drag?: Drag | undefined;
  /** It has been on screen for too short a time to take a press on Confirm. */
  arming?: boolean;
}

export interface BoardState extends State, HostProps, ViewState {
  plan: Plan;
  isReadOnly: boolean;
}

/** What outlasts each board: the root's element, and whether the player's focus is in it. */
export interface Root {
  element?: HTMLElement | undefined;
  /** Removing the focused element does not change this, so the next prompt can take focus over. */
  hasFocus: boolean;
  /** The window that the element is in, or was in last. In an iframe portal it is not this script's. */
  view?: (Window & typeof globalThis) | undefined;
  /** The board that is on screen. */
  board?: Board | undefined;
  attach: (element: HTMLElement | null) => void;
  /** The player has done something elsewhere, between two prompts. */
  leave: () => void;
}

export function createRoot(): Root {
  const root: Root = {
    hasFocus: false,
    attach(element) {
      root.element = element ?? undefined;
      if (element) root.view = windowOf(element);
    },
    leave: () => void (root.hasFocus = false),
  };
  return root;
}

export interface Board {
  /** Another for each prompt. As a React key, it keeps a press on one prompt from ending on the next. */
  id: string;
  store: Store;
  root: Root;
  presses: Presses;
  get: () => BoardState;
  set: (change: Partial<HostProps & ViewState>) => void;
  subscribe: (listener: () => void) => () => void;
}

export function createBoard(
  id: string,
  store: Store,
  root: Root,
  given: HostProps & Pick<ViewState, "arming">,
): Board {
  const listeners = new Set<() => void>();
  const planFor = (now: HostProps & ViewState): Plan => fit(contentOf(now), now.room, now.layout);
  let own: HostProps & ViewState = given;
  let plan = planFor(own);
  let joined: { from: State; state: BoardState } | undefined;

  function get(): BoardState {
    const from = store.get();
    if (joined?.from === from) return joined.state;
    const isReadOnly = own.disabled || own.isSpectator || from.submission.phase !== "open";
    joined = { from, state: { ...from, ...own, plan, isReadOnly } };
    return joined.state;
  }

  function set(change: Partial<HostProps & ViewState>): void {
    const before = own;
    const next = { ...before, ...change };
    const differs = (name: string): boolean =>
      next[name as keyof HostProps] !== before[name as keyof HostProps];
    if (!Object.keys(change).some(differs)) return;
    own = next;
    joined = undefined;
    // Pictures that come late are no reason to fit the bins again: they would move under the player's hand.
    const refits =
      ["room", "layout", "isSpectator"].some(differs) || next.strings.labels !== before.strings.labels;
    const fitted = refits ? planFor(own) : plan;
    if (!dequal(fitted, plan)) plan = fitted;
    for (const listener of listeners) listener();
  }

  return {
    id,
    store,
    root,
    presses: pressesOf(store),
    get,
    set,
    subscribe(listener) {
      listeners.add(listener);
      const unsubscribe = store.subscribe(listener);
      return () => {
        listeners.delete(listener);
        unsubscribe();
      };
    },
  };
}

/** Every key, hover and drag asks, and a pile may be long. */
const slotRowsByTable = new WeakMap<Table, (Row | undefined)[][]>();

/** A bin's rows as they lie, with nothing for a hole. Rows that are as tall as their text leave none. */
export function rowsBySlot(
  { table, plan }: Pick<BoardState, "table" | "plan">,
  pile: number,
): (Row | undefined)[] {
  const all =
    slotRowsByTable.get(table) ?? table.piles.map((rows, each) => rowsIn(table.slots[each] ?? [], rows));
  slotRowsByTable.set(table, all);
  const slotRows = all[pile] ?? [];
  return plan.bins[pile]?.grid ? slotRows : slotRows.filter(Boolean);
}

export const BoardContext: Context<Board | undefined> = createContext<Board | undefined>(undefined);

export function useBoard(): Board {
  const board = useContext(BoardContext);
  if (!board) throw new Error("mtg-prompt-kit: the parts must be inside a <PromptRoot>.");
  return board;
}

/** Renders the caller again only when the selected value changes. */
export function useBoardState<Value>(select: (state: BoardState) => Value): Value {
  const { get, subscribe } = useBoard();
  const read = (): Value => select(get());
  return useSyncExternalStore(subscribe, read, read);
}
