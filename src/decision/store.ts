import type { Place } from "../model/piles.ts";
import { dropStandingOrder, recallOrder, rememberOrder } from "../model/recall.ts";
import { apply, type Play, type Table } from "../model/table.ts";
import { notify } from "../protocol/attempt.ts";
import { readRejection } from "../protocol/reply.ts";
import { isReversed, mustAsk } from "../protocol/route.ts";
import { COUNTDOWN, isFrozen, lastSettled, toAnswer, type Asked, type State } from "./state.ts";
import { submit, type SubmissionEvent } from "./submission.ts";

/** One prompt's life. Every input becomes one of these commands, and the screen is drawn from `get()`. */
export interface Store {
  get: () => State;
  subscribe: (listener: () => void) => () => void;
  /** Gives it the host's latest options. Without any, its prompt has gone, and the player's commands do nothing. */
  connect: (asked: Asked | undefined) => void;
  play: (play: Play) => void;
  /** Moves the item with this id. */
  move: (id: string, to: Place) => void;
  /** Notes where the player's attention is. It changes no answer. */
  attend: (change: Pick<State, "current" | "looked">) => void;
  /** Starts or ends a drag, and says whether there is one now. */
  drag: (dragging: boolean) => boolean;
  confirm: (force?: boolean) => void;
  report: (event: SubmissionEvent) => void;
  chooseDestination: (onTop: boolean) => void;
  setAlways: (always: boolean) => void;
  /** Counts a standing order down. Time that the player could not see starts it over. */
  tick: (elapsed: number, seen: boolean) => void;
  stop: () => void;
  /** Empties the player's hand, for a prompt that the host has disabled. */
  letGo: () => void;
}

export function createStore(start: State): Store {
  let state = start;
  let asked: Asked | undefined;
  const listeners = new Set<() => void>();

  function set(change: Partial<State>): void {
    if ((Object.keys(change) as (keyof State)[]).every((key) => change[key] === state[key])) return;
    state = { ...state, ...change };
    for (const listener of listeners) listener();
  }

  /** What was asked, as long as the player may act on it. */
  const open = (): Asked | undefined => (asked && !isFrozen(state, asked) ? asked : undefined);

  function emptyHanded({ question }: Asked, hold: "putDown" | "cancel"): Partial<State> {
    const table: Table = apply(state.table, { type: hold }, question);
    return { table: table.picks ? { ...table, picks: undefined } : table, dragging: false };
  }

  function play(played: Play): void {
    const now = open();
    if (!now) return;
    const table = apply(state.table, played, now.question);
    // A drag holds on to a row and its place, so it cannot outlast the piles that it began on.
    const dragging = state.dragging && table.piles === state.table.piles;
    set({ table, dragging, countdown: undefined });
  }

  function report(event: SubmissionEvent): void {
    const submission = submit(state.submission, event);
    if (submission !== state.submission) set({ submission, countdown: undefined });
  }

  function markSettled(): void {
    if (asked?.serial && asked.options.memory) lastSettled.set(asked.options.memory, asked.serial);
  }

  function confirm(force = false): void {
    const now = open();
    if (!now) return;
    if (mustAsk(now.route) && state.onTop === undefined) {
      if (!force) return set({ reminders: state.reminders + 1 });
      set({ onTop: true });
    }
    set({ ...emptyHanded(now, "putDown"), looked: undefined });
    report({ type: "send" });

    const { memory, onSubmit } = now.options;
    const attempt = state.submission.attempts;
    const fail = (reason: unknown): void =>
      report({ type: "thrown", rejection: readRejection(reason), attempt });
    markSettled();
    // What a timer sends is not an order that the player chose.
    if (memory && !force)
      notify(() => rememberOrder(memory, now.question, state.table.piles.flat(2), state.always));
    try {
      Promise.resolve(onSubmit(toAnswer(state.table.piles, isReversed(now.route, state.onTop), now))).catch(
        fail,
      );
    } catch (reason) {
      fail(reason);
    }
  }

  return {
    get: () => state,
    subscribe(listener) {
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
    connect(latest) {
      asked = latest;
    },
    play,
    move(id, to) {
      play({ type: "moveItem", key: asked?.question.items.findIndex((item) => item.id === id) ?? -1, to });
    },
    attend: set,
    drag(dragging) {
      const now = dragging && open();
      set(now ? { ...emptyHanded(now, "putDown"), dragging, looked: undefined } : { dragging: false });
      return Boolean(now);
    },
    confirm,
    report,
    chooseDestination(onTop) {
      if (open()) set({ onTop });
    },
    setAlways(always) {
      const { question, options } = asked ?? {};
      if (!options?.memory) return;
      // Taking it back must not wait for a Confirm, which may have come already.
      if (!always) notify(() => dropStandingOrder(options.memory!, question!));
      if (!always || open()) set({ always, countdown: undefined });
    },
    tick(elapsed, seen) {
      const now = open();
      if (state.countdown === undefined) return;
      if (!now || !seen) return set({ countdown: COUNTDOWN });
      if (state.countdown > elapsed) return set({ countdown: state.countdown - elapsed });
      // Another tab may have taken the standing order back meanwhile.
      const { memory } = now.options;
      const always = Boolean(memory && notify(() => recallOrder(memory, now.question))?.always);
      set({ always, countdown: undefined });
      if (always) confirm();
    },
    stop() {
      if (state.countdown !== undefined) markSettled();
      set({ countdown: undefined });
    },
    letGo() {
      // A host with `onChange` has been given the held card's place, and its turn timer may have sent that.
      if (asked) set(emptyHanded(asked, asked.options.onChange ? "putDown" : "cancel"));
    },
  };
}
