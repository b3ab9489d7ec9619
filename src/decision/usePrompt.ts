// From the host's props to a store for each prompt, and from that store back to the host.
import { useEffect, useInsertionEffect, useMemo, useRef, useState, useSyncExternalStore } from "react";
import { describeFault } from "../labels/faults.ts";
import { canReset, canUndo } from "../model/table.ts";
import { attempt, notify } from "../protocol/attempt.ts";
import { MAX_ITEMS } from "../protocol/fields.ts";
import { readItems } from "../protocol/items.ts";
import { idText, readPrompt, type ReadPrompt } from "../protocol/prompt.ts";
import type { Question } from "../protocol/question.ts";
import type { Rejection } from "../protocol/reply.ts";
import { isReversed, mustAsk, readRoute } from "../protocol/route.ts";
import type {
  Card,
  Envelope,
  ReorderInput,
  ReorderItem,
  Reply,
  ScryInput,
  WirePrompt,
} from "../protocol/types.ts";
import {
  FOR_PARTS,
  isSecondPress,
  toCommands,
  type AnyOptions,
  type Decision,
  type OpenPrompt,
  type OrWatched,
  type PromptOptions,
  type Sight,
} from "./decision.ts";
import { never, useIsLive, useLayoutEffect, useStable, useWhenChanged } from "./hooks.ts";
import { noteRejection, settle, withMemory } from "./standing.ts";
import {
  isFrozen,
  isSpectating,
  objectionTo,
  readShown,
  startState,
  toAnswer,
  toDecisionPiles,
  type ActivePrompt,
  type AnswerablePrompt,
} from "./state.ts";
import { createStore, type Store } from "./store.ts";
import { useRejection, type Addressed } from "./submission.ts";

/** A closed socket throws nothing, so a prompt that is still up this long after Confirm can be answered again. */
const PATIENCE = 2000;
const TICK = 100;

type Read = Decision[typeof FOR_PARTS]["read"];

/** A copy of the fields that an answer depends on. It is much cheaper to make than a check of the whole prompt. */
function outline(prompt: WirePrompt | null | undefined): unknown[] {
  const input = prompt?.input as Partial<ReorderInput & ScryInput> | undefined;
  const fields: unknown[] = [
    prompt?.promptId,
    prompt?.sourceAbilityText,
    prompt?.sourceCard?.text,
    input?.type,
    input?.presentation?.description,
  ];
  for (const list of [input?.items, input?.cards, input?.zones]) {
    for (const entry of Array.isArray(list) ? (list.slice(0, MAX_ITEMS + 1) as ReorderItem[]) : []) {
      const card: Card | undefined = entry?.card ?? entry;
      fields.push(entry?.id ?? entry, entry?.oracle, card?.id, card?.name, card?.identity?.name, card?.text);
    }
  }
  return fields;
}

/**
 * Checks a prompt again only when it has changed: a fresh copy has not, and one that the host edited in place has.
 * The `prompt` that it returns is the same object for as long.
 */
function useReadPrompt({ prompt, only, kind }: AnyOptions): Read {
  const stable = useStable({ prompt, outline: outline(prompt) });
  return useMemo(
    () => ({ prompt: stable.prompt, ...readPrompt(stable.prompt, only, kind) }),
    [stable, only, kind],
  );
}

/**
 * Points each item at the host's latest object for its card, and returns those objects. An equal copy of a prompt
 * is not read again, but a callback may compare the card that it gets by identity.
 */
function adoptCards({ items }: Question, prompt: WirePrompt | null | undefined): Card[] {
  const input = prompt?.input as Partial<ReorderInput & ScryInput> | undefined;
  const latest = new Map<string, Card | undefined>();
  if (Array.isArray(input?.items)) for (const item of input.items) latest.set(item?.id, item?.card);
  if (Array.isArray(input?.cards)) for (const card of input.cards) latest.set(card?.id, card);
  for (const item of items) item.card = latest.get(item.id) ?? item.card;
  return items.map(({ card }) => card);
}

/** A prompt that is sent again may have its items in another order, and the store holds positions in the first. */
function inOrderOf(first: Question, question: Question): Question {
  if (first.items.every(({ id }, at) => id === question.items[at]?.id)) return question;
  const items = new Map(question.items.map((item) => [item.id, item]));
  return { ...question, items: readItems(first.items.flatMap(({ id }) => items.get(id) ?? [])) };
}

interface Session {
  identity?: string | undefined;
  /** The identity of the last prompt that could be answered. */
  lastAnswerable?: string | undefined;
  /** The question as it first came. */
  first?: Question;
  store?: Store;
}

/** Makes a store for each prompt, in the render that the prompt arrives in, and keeps it while it is the same one. */
function useStore(
  { prompt, identity, known, question }: Read,
  options: AnyOptions,
  rejection: Rejection | undefined,
  live: boolean,
): { store?: Store | undefined; answerable: AnswerablePrompt | undefined } {
  const { engine, destination } = options;
  const latest = useMemo(() => {
    if (!prompt || !identity || !known || !question) return undefined;
    const route = readRoute(prompt, question, engine, destination);
    return { question, known, route, identity, promptId: prompt.promptId };
  }, [prompt, identity, known, question, engine, destination]);

  function begin({ lastAnswerable }: Session): Session {
    if (!latest) return { identity, lastAnswerable };
    const active = { ...latest, options };
    const start = startState(
      active,
      rejection,
      idText(latest.promptId) !== undefined && identity === lastAnswerable,
    );
    // A server knows no stored orders, and hydration must draw what the server drew.
    const store = createStore(live ? withMemory(start, active) : start);
    return { identity, lastAnswerable: identity, first: latest.question, store };
  }

  const [kept, keep] = useState(() => begin({}));
  const session = kept.identity === identity ? kept : begin(kept);
  if (session !== kept) keep(session);
  const { first, store } = session;
  const answerable = useMemo(
    () => latest && first && { ...latest, question: inOrderOf(first, latest.question) },
    [latest, first],
  );
  return { store, answerable };
}

/** Tells the store of each new rejection and of an `error` that the host has cleared, and standing orders of both. */
function useErrors(
  store: Store | undefined,
  active: ActivePrompt | undefined,
  { latest, rejection }: { latest: Addressed | undefined; rejection: Rejection | undefined },
  { memory }: AnyOptions,
): void {
  const told = useRef<Store>(undefined);
  useWhenChanged([latest, memory], () => latest && noteRejection(memory, latest));
  useWhenChanged([store, rejection], () => {
    if (active && rejection) settle(active, { rejection });
    // A new store has started with its rejection.
    if (store === told.current)
      store?.report(rejection ? { type: "rejected", rejection } : { type: "errorCleared" });
    told.current = store;
  });
}

function useOnInvalid({ identity, fault }: ReadPrompt, { onInvalid, labels }: AnyOptions): void {
  useWhenChanged([identity, JSON.stringify(fault)], () => {
    if (!fault) return;
    const message = attempt(() => labels?.invalid?.(fault)) ?? describeFault(fault);
    notify(() => onInvalid?.({ ...fault, message }));
  });
}

function createSight(): Sight {
  let rootIsSeen = (): boolean => true;
  let rootTakes: Parameters<Sight["watch"]>[1] | undefined;
  return {
    isSeen: () => globalThis.document?.visibilityState !== "hidden" && rootIsSeen(),
    mayAnswer: (event) => rootTakes?.(event) ?? !isSecondPress(event),
    watch(isSeen, mayAnswer) {
      rootIsSeen = isSeen;
      rootTakes = mayAnswer;
    },
  };
}

function useTimers(open: OpenPrompt | undefined, sight: Sight): void {
  const store = open?.store;
  const waitingOn = open?.state.submission.phase === "sent" && open.state.submission;
  useEffect(() => {
    if (!store || !waitingOn) return undefined;
    const timer = setTimeout(() => store.report({ type: "silence" }), PATIENCE);
    return () => clearTimeout(timer);
  }, [store, waitingOn]);

  const counting = open?.state.countdown !== undefined && !open.objection;
  useEffect(() => {
    if (!store || !counting) return undefined;
    // Activity ends this effect while it hides the prompt, and that time was not seen either.
    store.tick(0, false);
    const timer = setInterval(() => store.tick(TICK, sight.isSeen()), TICK);
    return () => clearInterval(timer);
  }, [store, counting, sight]);
}

function destinationIn({
  state: { onTop },
  active: { route },
  isSpectator,
}: OpenPrompt): Decision["destination"] {
  if (!mustAsk(route)) return route.zone;
  if (isSpectator || onTop === false) return undefined;
  return onTop ? "libraryTop" : "ask";
}

const nothing = (): undefined => undefined;

/**
 * Holds the life of each prompt that it is given, from the first arrangement to the answer. Draw the decision
 * with `PromptRoot` and the other parts, or on your own. The work lives where the hook is called.
 */
export function usePrompt<Wire extends WirePrompt, In extends Envelope = "action">(
  given: OrWatched<PromptOptions<Wire, In>>,
): Decision<Reply<Wire["promptId"], In>> {
  const props = given as unknown as AnyOptions;
  const isSpectator = isSpectating(props);
  // A spectator has no orders of their own, and no answer to check or to keep.
  const options = isSpectator
    ? { ...props, memory: undefined, validate: undefined, onChange: undefined }
    : props;
  const { disabled, envelope, memory } = options;
  const live = useIsLive();
  const checked = useReadPrompt(options);
  const errors = useRejection(options.error, idText(checked.prompt?.promptId), checked.identity);
  const { store, answerable } = useStore(checked, options, errors.rejection, live);
  const { prompt } = options;
  const cards = useMemo(() => answerable && adoptCards(answerable.question, prompt), [answerable, prompt]);
  const active = answerable && { ...answerable, options };
  const state = useSyncExternalStore(store?.subscribe ?? never, store?.get ?? nothing, store?.get ?? nothing);
  const [sight] = useState(createSight);

  const shown = active && isSpectator ? readShown(active) : undefined;
  const read = shown?.fault ? { ...checked, fault: shown.fault } : checked;
  const open =
    store && active && state && !read.fault
      ? { store, active, state, isSpectator, objection: objectionTo(state.table.piles, active) }
      : undefined;
  const arranged = open?.state.table.piles;
  const reversed = open !== undefined && isReversed(open.active.route, open.state.onTop);

  // The one kind of effect that runs before any part's, and is not undone while Suspense or Activity hides them.
  useInsertionEffect(() => {
    store?.connect(active);
    return () => store?.connect(undefined);
  });
  useLayoutEffect(() => {
    if (shown?.value) store?.show(shown.value);
  });
  useErrors(store, active, errors, options);
  useWhenChanged([memory, disabled, answerable?.question.subject], () => {
    if (disabled) store?.letGo();
    // The host may have sent what a disabled prompt shows, so memory leaves that alone, except to end hydration.
    if (!disabled || !live) store?.recall();
  });
  // What a server drew is not yet the player's order, and a host would keep it as their work.
  const awaitsMemory = !live && memory !== undefined && answerable?.question.subject === "triggers";
  useWhenChanged([arranged, reversed, awaitsMemory, isSpectator], () => {
    if (arranged && answerable && !awaitsMemory)
      notify(() => options.onChange?.(toAnswer(arranged, reversed, answerable, envelope)));
  });
  useWhenChanged([open?.objection], () => {
    if (open?.objection) store?.forgetObjection();
  });
  useOnInvalid(read, options);
  useTimers(open, sight);

  const question = answerable?.question;
  const piles = useMemo(
    () => (arranged && question && cards ? toDecisionPiles(arranged, question) : []),
    [arranged, question, cards],
  );
  const answer = useMemo(
    () => arranged && answerable && toAnswer(arranged, reversed, answerable, envelope),
    [arranged, reversed, answerable, envelope],
  );
  const isEditable = open !== undefined && !isFrozen(open.state, open.active);
  const unanswerable = read.fault ? "invalid" : read.identity ? "unsupported" : "none";
  return {
    ...useMemo(() => toCommands(store, sight), [store, sight]),
    status: !open ? unanswerable : open.state.submission.phase === "open" ? "open" : "sent",
    piles,
    answer: answer as Reply<Wire["promptId"], In> | undefined,
    failure: open?.state.submission.failure,
    canUndo: isEditable && canUndo(open.state.table),
    canReset: isEditable && canReset(open.state.table, open.active.question),
    destination: open && destinationIn(open),
    always: Boolean(open?.state.always),
    countdown: isEditable && !open.objection ? open.state.countdown : undefined,
    [FOR_PARTS]: { read, options, sight, open },
  };
}
