import { sameOrder, samePiles, type Piles, type Place } from "../model/piles.ts";
import { dropStandingOrder } from "../model/recall.ts";
import { apply, setTable, type Play, type Table } from "../model/table.ts";
import { notify } from "../protocol/attempt.ts";
import { readRejection } from "../protocol/reply.ts";
import { correct, isReversed, mustAsk } from "../protocol/route.ts";
import type { Act } from "./decision.ts";
import { learn, mustWait, settle, withMemory } from "./standing.ts";
import {
  COUNTDOWN,
  isFrozen,
  isSpectating,
  objectionTo,
  toAnswer,
  type ActivePrompt,
  type State,
} from "./state.ts";
import { submit, type SubmissionEvent } from "./submission.ts";

/** One prompt's life. Every input becomes one of these commands, and the screen is drawn from `get()`. */
export interface Store {
  get: () => State;
  subscribe: (listener: () => void) => () => void;
  /** Gives it the host's latest options. Without any, its prompt has gone, and the player's commands do nothing. */
  connect: (active: ActivePrompt | undefined) => void;
  play: (play: Play) => void;
  /** Tells the host's `onEvent` of an act that is no play: the start of a drag, or its end with no move. */
  emit: (type: Act, key?: number) => void;
  /** The host's own move of the item with this id, which is checked first. */
  move: (id: string, to: Place) => void;
  confirm: (force?: boolean) => void;
  report: (event: SubmissionEvent) => void;
  chooseDestination: (onTop: boolean) => void;
  setAlways: (always: boolean) => void;
  /** Takes up what memory holds now, unless the player has begun. */
  recall: () => void;
  /** Counts a standing order down. Time that the player could not see starts it over. */
  tick: (elapsed: number, seen: boolean) => void;
  stop: () => void;
  /** Empties the player's hand, for a drag or a prompt that the host has disabled. */
  letGo: () => void;
  /** Drops the message of the last Confirm, once `validate` gives one of its own in a render. */
  forgetObjection: () => void;
  /** Whether Confirm still waits for the prompt to have been seen. Only a `PromptRoot` makes it wait. */
  isArming: () => boolean;
  setArming: (isArming: boolean) => void;
  /** Lays out a `shownAnswer`. */
  show: (piles: Piles) => void;
}

/** What a play amounts to for the host, and the key of its row. `lifted` is the piles when the held row was picked up. */
function actOf({ type }: Play, before: Table, after: Table, lifted: Piles): [Act, number?] | undefined {
  if (after === before) return undefined;
  if (after.held && after.held.from !== before.held?.from) return ["pickUp", after.held.key];
  if (type === "cancel") return ["cancel", before.held?.key];
  // Turning picking on or off is no pick.
  const picked =
    type === "pick" || (before.picks && after.picks && before.picks.join() !== after.picks.join());
  if (picked || !samePiles(before.piles, after.piles) || after.past.length < before.past.length)
    return type === "undo" || type === "reset" ? [type] : ["move", after.last?.key];
  return before.held && !after.held && samePiles(lifted, after.piles)
    ? ["cancel", before.held.key]
    : undefined;
}

function emptyHanded(table: Table, { question }: ActivePrompt): Table {
  const settled = apply(table, { type: "putDown" }, question);
  // The player did not end picking, so that is not spoken.
  return settled.picks
    ? { ...apply(settled, { type: "stopPicking" }, question), last: settled.last }
    : settled;
}

export function createStore(start: State): Store {
  let state = start;
  let active: ActivePrompt | undefined;
  let lifted = start.table.piles;
  /** The player has begun, so memory may no longer rearrange or answer the prompt. */
  let begun = false;
  let isArming = false;
  const listeners = new Set<() => void>();

  function set(change: Partial<State>): void {
    if ((Object.keys(change) as (keyof State)[]).every((key) => change[key] === state[key])) return;
    state = { ...state, ...change };
    for (const listener of listeners) listener();
  }

  /** What was asked, as long as the player may act on it. */
  const open = (): ActivePrompt | undefined => (active && !isFrozen(state, active) ? active : undefined);

  function emit(type: Act, key = -1): void {
    if (!active || isSpectating(active.options)) return;
    const { question, options } = active;
    const id = question.items[key]?.id;
    notify(() => options.onEvent?.(id === undefined ? { type } : { type, id }));
  }

  function stop(): void {
    begun = true;
    if (active && state.countdown !== undefined) settle(active);
    set({ countdown: undefined });
  }

  function play(played: Play): void {
    const now = open();
    if (!now) return;
    stop();
    const table = apply(state.table, played, now.question);
    const act = actOf(played, state.table, table, lifted);
    if (act?.[0] === "pickUp") lifted = table.piles;
    const always = state.standing ? sameOrder(state.standing, table.piles) : state.always;
    set({ table, always, objectionOnConfirm: undefined });
    if (act) emit(...act);
  }

  function move(id: string, to: Place): void {
    const question = open()?.question;
    if (!question) return;
    const { pile, index } = { ...to };
    if (!Number.isInteger(pile) || typeof index !== "number" || Number.isNaN(index))
      throw new Error(
        "mtg-prompt-kit: move(id, { pile, index }) needs a whole number as pile, and a number as index.",
      );
    const key = question.items.findIndex((item) => item.id === id);
    if (key >= 0 && pile in question.zones) return play({ type: "moveItem", key, to: { pile, index } });
    // A sound host can name these too, with a drop that was aimed at the prompt before.
    const lacking = key < 0 ? `item "${id}"` : `pile ${pile}`;
    globalThis.reportError?.(
      new Error(`mtg-prompt-kit: move() did nothing, since this prompt has no ${lacking}.`),
    );
  }

  function report(event: SubmissionEvent): void {
    const submission = submit(state.submission, event);
    if (submission !== state.submission) set({ submission, countdown: undefined });
  }

  function confirm(force = false): void {
    const now = open();
    if (!now) return;
    if (mustAsk(now.route) && state.onTop === undefined) {
      if (!force) return set({ reminders: state.reminders + 1 });
      set({ onTop: true });
    }
    const table = emptyHanded(state.table, now);
    const objectionOnConfirm = force ? undefined : objectionTo(table.piles, now);
    set({ objectionOnConfirm });
    if (objectionOnConfirm) return;
    begun = true;
    set({ table });
    report({ type: "send" });

    const { envelope, onSubmit } = now.options;
    const answer = toAnswer(table.piles, isReversed(now.route, state.onTop), now, envelope);
    const attempt = state.submission.attempts;
    const settled = settle(now, { confirmed: !force });
    function fail(reason: unknown): void {
      const rejection = readRejection(reason);
      if (settled) settled.rejection = rejection;
      report({ type: "thrown", rejection, attempt });
    }
    // What a timer sends is not an order that the player chose.
    if (!force) learn(state, now);
    emit("confirm");
    try {
      if (!onSubmit) throw new Error("mtg-prompt-kit: this prompt has no onSubmit.");
      Promise.resolve(onSubmit(answer)).catch(fail);
    } catch (reason) {
      fail(reason);
    }
  }

  function recall(): void {
    if (active && !begun) set(withMemory(state, active));
  }

  function tick(elapsed: number, seen: boolean): void {
    const { countdown } = state;
    if (countdown === undefined) return;
    if (active && mustWait(active)) return stop();
    if (!open() || !seen) return set({ countdown: COUNTDOWN });
    if (countdown > elapsed) return set({ countdown: countdown - elapsed });
    // Another tab may have changed the standing order, or taken it back. A new one is shown for the whole time.
    const shown = state;
    recall();
    if (state !== shown) return;
    set({ countdown: undefined });
    confirm();
  }

  return {
    get: () => state,
    subscribe(listener) {
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
    connect(latest) {
      active = latest;
    },
    play,
    emit,
    move,
    confirm,
    report,
    chooseDestination(onTop) {
      if (open()) set({ onTop });
    },
    setAlways(always) {
      const memory = active?.options.memory;
      if (!active || !memory || (always && !open())) return;
      const { question } = active;
      // Taking it back must not wait for a Confirm, which may have come already.
      if (!always) notify(() => dropStandingOrder(memory, question));
      stop();
      set({ always, standing: undefined });
    },
    recall,
    tick,
    stop,
    letGo() {
      if (!active) return;
      const { held, piles } = state.table;
      set({ table: emptyHanded(state.table, active) });
      if (held && samePiles(lifted, piles)) emit("cancel", held.key);
    },
    forgetObjection: () => set({ objectionOnConfirm: undefined }),
    isArming: () => isArming,
    setArming(value) {
      if (value === isArming) return;
      isArming = value;
      for (const listener of listeners) listener();
    },
    show(piles) {
      if (!active) return;
      begun = true;
      const { table, onTop } = state;
      // An answer is read as one for the top of a library. The player's own may have been for somewhere else.
      if (onTop !== undefined && sameOrder(table.piles, correct(piles, !onTop))) return;
      const isLaidOut = !table.held && !table.picks && sameOrder(table.piles, piles);
      set({
        table: isLaidOut ? table : setTable(active.question, piles),
        // What the player had before the host took over says nothing of this answer.
        onTop: undefined,
        reminders: 0,
        recalled: undefined,
        always: false,
        standing: undefined,
        countdown: undefined,
      });
    },
  };
}
