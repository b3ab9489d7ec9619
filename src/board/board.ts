// The board is one prompt on screen. It joins three things: the store's state, the host's props, and the state of the
// view, such as focus, the look and a drag. Parts read it through selectors. Each prompt gets a new board.
import { dequal } from "dequal";
import { createContext, useContext, useSyncExternalStore, type Context } from "react";
import type { State } from "../decision/state.ts";
import type { Store } from "../decision/store.ts";
import { fit } from "../layout/fit.ts";
import type { Box, Point } from "../layout/places.ts";
import type { Plan, Room } from "../layout/plan.ts";
import type { Piles, Place, Row } from "../model/piles.ts";
import type { Verdict } from "../model/rules.ts";
import { rowsIn } from "../model/slots.ts";
import type { Table } from "../model/table.ts";
import { contentOf } from "./content.ts";
import type { HostProps } from "./hostProps.ts";
import { pressesOf, type Presses } from "./presses.ts";
import type { Root } from "./root.ts";

/** What the bins show of a drop that has not yet been made. */
export interface DragPreview {
  /** The piles after that drop. The rows take their ranks from these. */
  piles: Piles;
  /** The pile that has opened a gap for the dragged row. */
  pile: number;
  /** Where that gap is, in the pile's list. */
  gap: Box;
  /** How far each row of that pile has slid aside, by its key. */
  slides: ReadonlyMap<number, Point>;
  /** In a swap, the key of the card that gives way, and the dragged row's old box, which that card takes. */
  swap?: { key: number; box: Box };
}

/** A drag in progress. The piles change only on the drop. */
export interface Drag {
  /** The row that is dragged or, with `member`, the group that one item is dragged out of. */
  key: number;
  /** The item that is dragged out of its group, as its index in the question. */
  member: number | undefined;
  /** The pile that it came from. */
  from: number;
  /** The place under the pointer, and what the rules say of a drop there. There is none outside the prompt. */
  to: (Place & Verdict) | undefined;
  /** What a drop now would do. Where it would move nothing, the gap is where the row came from. */
  preview: DragPreview;
  /** The ref callback for the ghost: the copy of the card that is kept under the pointer. */
  carry: (ghost: HTMLElement | null) => void;
  /** Ends the drag with no move. */
  cancel: () => void;
}

/** What changes on screen, and has no bearing on the answer. */
interface ViewState {
  /** The element around the bins, once its room has been measured. */
  binsElement?: HTMLElement | undefined;
  /** The space that the bins may take. There is none in jsdom, or on a server. */
  room?: Room | undefined;
  /** The key of the row that has focus, or had it last. */
  focusedKey?: number | undefined;
  /** The key of the row whose look is open. */
  lookedKey?: number | undefined;
  /** Whether the source's text is open under the header. */
  isAboutOpen?: boolean;
  /** The drag, while there is one. */
  drag?: Drag | undefined;
  /** Whether the prompt is still too new to take a pointer's press on Confirm. */
  isArming?: boolean;
}

/** What the board holds itself. The rest of its state is the store's, or is derived. */
type OwnState = HostProps & ViewState;

export interface BoardState extends State, HostProps, ViewState {
  /** Each bin's box and form. */
  plan: Plan;
  /** Whether the prompt is disabled, only watched, or answered. */
  isReadOnly: boolean;
}

export interface Board {
  /** It differs for each prompt. As a React key, it keeps a press that began on one prompt from ending on the next. */
  id: string;
  /** The prompt's store, which takes every play. */
  store: Store;
  /** What outlasts the prompt. */
  root: Root;
  /** Tells whether a press may answer. */
  presses: Presses;
  /** The state now, for handlers and effects. A render uses `useBoardState`. */
  get: () => BoardState;
  /** Changes the host's props or the view. */
  set: (change: Partial<OwnState>) => void;
  /** Calls the listener after each change to the board or its store. Returns what stops that. */
  subscribe: (listener: () => void) => () => void;
}

function planFor(own: OwnState): Plan {
  return fit(contentOf(own), own.room, own.layout);
}

/** `art` is left out on purpose: new bins for pictures that come late would move under the player's hand. */
function needsNewPlan(before: OwnState, after: OwnState): boolean {
  return (
    after.room !== before.room ||
    after.layout !== before.layout ||
    after.question.rules !== before.question.rules ||
    after.question.subject !== before.question.subject ||
    after.isSpectator !== before.isSpectator ||
    after.strings.labels !== before.strings.labels
  );
}

export function createBoard(id: string, store: Store, root: Root, initial: OwnState): Board {
  const listeners = new Set<() => void>();
  let own = initial;
  let plan = planFor(own);
  /** React needs `get` to return one object for as long as nothing has changed. */
  let cache: { stored: State; state: BoardState } | undefined;

  function get(): BoardState {
    const stored = store.get();
    if (cache?.stored === stored) return cache.state;
    const isReadOnly = own.disabled || own.isSpectator || stored.submission.phase !== "open";
    cache = { stored, state: { ...stored, ...own, plan, isReadOnly } };
    return cache.state;
  }

  function set(change: Partial<OwnState>): void {
    const before = own;
    const names = Object.keys(change) as (keyof OwnState)[];
    if (names.every((name) => change[name] === before[name])) return;
    own = { ...before, ...change };
    cache = undefined;
    if (needsNewPlan(before, own)) {
      const newPlan = planFor(own);
      // An equal plan in a new object would render every row again.
      if (!dequal(newPlan, plan)) plan = newPlan;
    }
    for (const listener of listeners) listener();
  }

  function subscribe(listener: () => void): () => void {
    listeners.add(listener);
    const unsubscribeFromStore = store.subscribe(listener);
    return () => {
      listeners.delete(listener);
      unsubscribeFromStore();
    };
  }

  return { id, store, root, presses: pressesOf(store), get, set, subscribe };
}

/** A cache for `rowsBySlot`, which is called for every key and drag, on piles that may have thousands of rows. */
const slotRowsByTable = new WeakMap<Table, (Row | undefined)[][]>();

/** A bin's rows in the order of their slots, with `undefined` for each hole. Only a bin with a grid shows holes. */
export function rowsBySlot(
  { table, plan }: Pick<BoardState, "table" | "plan">,
  pile: number,
): (Row | undefined)[] {
  let allBins = slotRowsByTable.get(table);
  if (!allBins) {
    allBins = table.piles.map((rows, each) => rowsIn(table.slots[each] ?? [], rows));
    slotRowsByTable.set(table, allBins);
  }
  const slotRows = allBins[pile] ?? [];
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
