// Makes a store for each prompt, in the render that the prompt arrives in, and keeps it while the prompt is the same.
import { useMemo, useState } from "react";
import { readItems } from "../protocol/items.ts";
import { idText } from "../protocol/prompt.ts";
import type { Question } from "../protocol/question.ts";
import type { Rejection } from "../protocol/reply.ts";
import { readRoute } from "../protocol/route.ts";
import type { AnswerablePrompt } from "./activePrompt.ts";
import type { AnyOptions } from "./options.ts";
import { withMemory } from "./standing.ts";
import { startState } from "./state.ts";
import { createStore, type Store } from "./store.ts";
import type { CheckedPrompt } from "./useReadPrompt.ts";

/** What is kept for as long as one prompt stays. */
interface Session {
  /** That of the prompt, even one that cannot be answered. */
  identity?: string | undefined;
  /** That of the last prompt that could be answered. */
  lastAnswerable?: string | undefined;
  /** The question as it first came. The store holds positions in its items. */
  firstQuestion?: Question;
  store?: Store;
}

/** An engine that sends a prompt again may shuffle its items. This puts them back in the order of the `first` time. */
function inOrderOf(first: Question, question: Question): Question {
  if (first.items.every(({ id }, position) => id === question.items[position]?.id)) return question;
  const itemsById = new Map(question.items.map((item) => [item.id, item]));
  const entries = first.items.flatMap(({ id }) => itemsById.get(id) ?? []);
  return { ...question, items: readItems(entries, question.subject === "triggers") };
}

function useAnswerable(
  checked: CheckedPrompt,
  { engine, destination }: AnyOptions,
): AnswerablePrompt | undefined {
  const { prompt, identity, known, question } = checked;
  return useMemo(() => {
    if (!prompt || !identity || !known || !question) return undefined;
    const route = readRoute(prompt, question, engine, destination);
    return { question, known, route, identity, promptId: prompt.promptId };
  }, [prompt, identity, known, question, engine, destination]);
}

/** `isLive` is false on a server and during hydration. Both values are `undefined` where there is nothing to answer. */
export function useStore(
  checked: CheckedPrompt,
  options: AnyOptions,
  rejection: Rejection | undefined,
  isLive: boolean,
): { store: Store | undefined; answerable: AnswerablePrompt | undefined } {
  const { identity } = checked;
  const latest = useAnswerable(checked, options);

  function beginAfter({ lastAnswerable }: Session): Session {
    if (!latest) return { identity, lastAnswerable };
    const active = { ...latest, options };
    const comesAgain = idText(latest.promptId) !== undefined && identity === lastAnswerable;
    const start = startState(active, rejection, comesAgain);
    // A server knows no stored orders, and hydration must draw what the server drew.
    const store = createStore(isLive ? withMemory(start, active) : start);
    return { identity, lastAnswerable: identity, firstQuestion: latest.question, store };
  }

  const [before, setSession] = useState(() => beginAfter({}));
  const session = before.identity === identity ? before : beginAfter(before);
  if (session !== before) setSession(session);

  const { firstQuestion, store } = session;
  const answerable = useMemo(() => {
    if (!latest || !firstQuestion) return undefined;
    return { ...latest, question: inOrderOf(firstQuestion, latest.question) };
  }, [latest, firstQuestion]);
  return { store, answerable };
}
