import { findShortfall } from "../model/minimums.ts";
import { allowTheSame } from "../model/rules.ts";
import { sameOrder, samePiles, type Piles, type Place } from "../model/piles.ts";
import { dropStandingOrder } from "../model/recall.ts";
import { apply, createTable, underNewRules, withMinimumsMet, type Play, type Table } from "../model/table.ts";
import { callHost } from "../protocol/attempt.ts";
import type { Question } from "../protocol/question.ts";
import { readRejection } from "../protocol/reply.ts";
import { reverseIf, isReversed, mustAsk } from "../protocol/route.ts";
import type { ActivePrompt } from "./activePrompt.ts";
import { actOf } from "./acts.ts";
import { objectionTo, toAnswer } from "./answer.ts";
import { readHostMove } from "./hostMove.ts";
import { isSpectating, type Act } from "./options.ts";
import { isAutoAnswerBlocked, recordOutcome } from "./settled.ts";
import { learn, withMemory } from "./standing.ts";
import { COUNTDOWN_MS, isReadOnly, type State } from "./state.ts";
import { nextSubmission, type SubmissionEvent } from "./submission.ts";

/** Holds the player's work on one prompt. Every input becomes one of these commands, and the screen is drawn from `get()`. */
export interface Store {
  get: () => State;
  subscribe: (listener: () => void) => () => void;
  /** Gives it the host's latest options. Without any, its prompt has gone, and the player's commands do nothing. */
  connect: (active: ActivePrompt | undefined) => void;
  /** Takes up the host's latest rules, unless the prompt has been answered. */
  followRules: () => void;
  /** Changes the table, and tells the host's `onEvent`. */
  play: (play: Play) => void;
  /** Tells the host's `onEvent` of an act that is no play: the start of a drag, or its end with no move. */
  emit: (type: Act, key?: number) => void;
  /** The host's own move of the item with this id, which is checked first. */
  move: (id: string, to: Place) => void;
  /** Sends the answer, unless something holds it back. With `force` it meets each `min`, and sends unless the prompt is read-only. */
  confirm: (force?: boolean) => void;
  /** Takes word of what became of an answer. */
  report: (event: SubmissionEvent) => void;
  /** Takes the player's answer to "Where do these cards go?". */
  chooseDestination: (onTop: boolean) => void;
  /** Ticks or clears `Always use this order`. */
  setAlways: (always: boolean) => void;
  /** Takes up what memory holds now, unless the player has begun. Returns whether that changed anything. */
  recall: () => boolean;
  /** Counts a standing order down by so many milliseconds. Time that the player could not see starts it over. */
  tick: (elapsed: number, view: { isSeen: boolean }) => void;
  /** Notes that the player has begun, which stops a countdown. */
  stop: () => void;
  /** Empties the player's hand, for a drag or a prompt that the host has disabled. */
  endHoldAndPicking: () => void;
  /** Drops the message of the last Confirm, once `validate` gives one in a render. */
  forgetObjection: () => void;
  /** Whether Confirm still waits for the prompt to have been seen. Only a `PromptRoot` makes it wait. */
  isArming: () => boolean;
  /** A `PromptRoot` calls this as it starts and ends that wait. */
  setArming: (isArming: boolean) => void;
  /** Lays out a `shownAnswer`. */
  show: (piles: Piles) => void;
}

/** The table with any held card put down, and picking ended. */
function emptyHanded(table: Table, question: Question): Table {
  const putDown = apply(table, { type: "putDown" }, question);
  if (!putDown.picks) return putDown;
  // The player did not end picking, so `last` stays, and nothing is announced.
  return { ...apply(putDown, { type: "stopPicking" }, question), last: putDown.last };
}

export function createStore(start: State): Store {
  let state = start;
  let active: ActivePrompt | undefined;
  let pilesAtPickUp = start.table.piles;
  /** Once the player has begun, memory may no longer rearrange or answer the prompt. */
  let hasBegun = false;
  /** It is no part of `state`, so that it renders only a host that can ask for `canConfirm`. */
  let isArming = false;
  const listeners = new Set<() => void>();

  function tellListeners(): void {
    for (const listener of listeners) listener();
  }

  function set(change: Partial<State>): void {
    const fields = Object.keys(change) as (keyof State)[];
    if (fields.every((field) => change[field] === state[field])) return;
    state = { ...state, ...change };
    tellListeners();
  }

  function followRules(): void {
    if (!active || state.submission.phase !== "open") return;
    const rules = active.hostRules;
    // There are no rules to follow while the host's `bins` is refused.
    if (!rules || rules === state.rules) return;
    const former = active.question;
    const question = { ...former, rules };
    active = { ...active, question };
    const allowsTheSame = allowTheSame(rules, state.rules, question.items.length);
    set({ rules, table: allowsTheSame ? state.table : underNewRules(state.table, former, question) });
  }

  /** The prompt, for as long as the player may act on it. */
  function editablePrompt(): ActivePrompt | undefined {
    // The rules may have changed while the prompt was locked, and a host may unlock it and act with no render between.
    followRules();
    return active?.hostRules && !isReadOnly(state, active) ? active : undefined;
  }

  function emit(type: Act, key?: number): void {
    if (!active || isSpectating(active.options)) return;
    const { question, options } = active;
    const item = key === undefined ? undefined : question.items[key];
    callHost(() => options.onEvent?.(item ? { type, id: item.id } : { type }));
  }

  function stop(): void {
    hasBegun = true;
    if (active && state.countdown !== undefined) recordOutcome(active);
    set({ countdown: undefined });
  }

  function play(played: Play): void {
    const prompt = editablePrompt();
    if (!prompt) return;
    stop();
    const table = apply(state.table, played, prompt.question);
    const act = actOf(played, state.table, table, pilesAtPickUp);
    if (act?.type === "pickUp") pilesAtPickUp = table.piles;
    // Where a standing order ticked `Always use this order`, the box stays ticked only while the piles match that order.
    const always = state.standing ? sameOrder(state.standing, table.piles) : state.always;
    set({ table, always, objectionOnConfirm: undefined });
    if (act) emit(act.type, act.key);
  }

  function move(id: string, to: Place): void {
    const prompt = editablePrompt();
    if (!prompt) return;
    const played = readHostMove(state.table, prompt.question, id, to);
    if (played) play(played);
  }

  function endHoldAndPicking(): void {
    if (!active) return;
    const { held, piles } = state.table;
    set({ table: emptyHanded(state.table, active.question) });
    if (held && samePiles(pilesAtPickUp, piles)) emit("cancel", held.key);
  }

  function report(event: SubmissionEvent): void {
    const submission = nextSubmission(state.submission, event);
    if (submission !== state.submission) set({ submission, countdown: undefined });
  }

  /** Locks the prompt, and only then calls the host, so that nothing that the host does can send a second answer. */
  function send(prompt: ActivePrompt, table: Table, isForced: boolean): void {
    hasBegun = true;
    set({ table });
    report({ type: "send" });

    const { envelope, onSubmit } = prompt.options;
    const answer = toAnswer(table.piles, isReversed(prompt.route, state.onTop), prompt, envelope);
    const attempt = state.submission.attempts;
    const settled = recordOutcome(prompt, { isConfirmed: !isForced });
    function fail(reason: unknown): void {
      const rejection = readRejection(reason);
      if (settled) settled.rejection = rejection;
      report({ type: "thrown", rejection, attempt });
    }

    // What a timer sends is not an order that the player chose.
    if (!isForced) learn(state, prompt);
    emit("confirm");
    try {
      if (!onSubmit) throw new Error("mtg-prompt-kit: this prompt has no onSubmit.");
      Promise.resolve(onSubmit(answer)).catch(fail);
    } catch (reason) {
      fail(reason);
    }
  }

  function confirm(force = false): void {
    const prompt = editablePrompt();
    if (!prompt) return;
    const table = emptyHanded(state.table, prompt.question);
    const lacksDestination = mustAsk(prompt.route) && state.onTop === undefined;
    if (force) {
      set({ onTop: lacksDestination ? true : state.onTop, objectionOnConfirm: undefined });
      send(prompt, withMinimumsMet(table, prompt.question), true);
    } else if (lacksDestination || findShortfall(prompt.question, table.piles)) {
      // While a card is held or picked, the notice shows a hint for that, and not what is missing.
      endHoldAndPicking();
      set({ reminders: state.reminders + 1 });
    } else {
      const objection = objectionTo(table.piles, prompt);
      set({ objectionOnConfirm: objection });
      if (!objection) send(prompt, table, false);
    }
  }

  function setAlways(always: boolean): void {
    if (!active) return;
    const { question, options } = active;
    const { memory } = options;
    // The box can still be cleared after Confirm, but not ticked.
    if (!memory || (always && !editablePrompt())) return;
    if (!always) callHost(() => dropStandingOrder(memory, question));
    stop();
    set({ always, standing: undefined });
  }

  function recall(): boolean {
    if (!active || hasBegun) return false;
    const recalled = withMemory(state, active);
    const hasChanged = recalled !== state;
    set(recalled);
    return hasChanged;
  }

  function endCountdown(): void {
    // Another tab may have changed the standing order, or taken it back. A new one is shown for the whole time.
    const hasOrderChanged = recall();
    if (hasOrderChanged) return;
    set({ countdown: undefined });
    confirm();
  }

  function tick(elapsed: number, { isSeen }: { isSeen: boolean }): void {
    const { countdown } = state;
    if (countdown === undefined) return;
    if (active && isAutoAnswerBlocked(active)) stop();
    else if (!editablePrompt() || !isSeen) set({ countdown: COUNTDOWN_MS });
    else if (countdown > elapsed) set({ countdown: countdown - elapsed });
    else endCountdown();
  }

  function show(piles: Piles): void {
    if (!active) return;
    hasBegun = true;
    const { table, onTop } = state;
    // If the host shows this player's own answer back to them, nothing changes. `piles` were read as an order for the top
    // of a library, which reversed them. An answer for "Somewhere else" was never reversed, so that is undone first.
    const choseElsewhere = onTop === false;
    const isOwnAnswer = onTop !== undefined && sameOrder(table.piles, reverseIf(piles, choseElsewhere));
    if (isOwnAnswer) return;
    const isLaidOut = !table.held && !table.picks && sameOrder(table.piles, piles);
    set({
      table: isLaidOut ? table : createTable(active.question, piles),
      // What the player had before the host took over says nothing of this answer.
      onTop: undefined,
      reminders: 0,
      objectionOnConfirm: undefined,
      recalled: undefined,
      always: false,
      standing: undefined,
      countdown: undefined,
    });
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
    followRules,
    play,
    emit,
    move,
    confirm,
    report,
    chooseDestination(onTop) {
      if (editablePrompt()) set({ onTop });
    },
    setAlways,
    recall,
    tick,
    stop,
    endHoldAndPicking,
    forgetObjection: () => set({ objectionOnConfirm: undefined }),
    isArming: () => isArming,
    setArming(value) {
      if (value === isArming) return;
      isArming = value;
      tellListeners();
    },
    show,
  };
}
