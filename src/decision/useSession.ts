import { useMemo, useState } from "react";
import { readItems } from "../protocol/items.ts";
import { idText } from "../protocol/prompt.ts";
import type { Question } from "../protocol/question.ts";
import type { Rejection } from "../protocol/reply.ts";
import { readRoute } from "../protocol/route.ts";
import type { AnyOptions } from "./options.ts";
import { startState, type Asked } from "./state.ts";
import { createStore, type Store } from "./store.ts";
import { useIsLive } from "./useIsLive.ts";
import type { useReadPrompt } from "./useReadPrompt.ts";

interface Session {
  identity?: string | undefined;
  /** That of the last prompt that could be answered. */
  serial?: string | undefined;
  /** The question as it first came. The store holds positions in its items. */
  first?: Question | undefined;
  store?: Store | undefined;
  /** It started without the memory that it was given. */
  awaitsMemory?: boolean;
}

function inOrderOf(first: Question | undefined, question: Question | undefined): Question | undefined {
  if (!first || !question || first.items.every(({ id }, at) => id === question.items[at]!.id))
    return question;
  const items = new Map(question.items.map((item) => [item.id, item]));
  return { ...question, items: readItems(first.items.map(({ id }) => items.get(id)!)) };
}

/** Makes a store for each prompt, in the render that the prompt arrives in, and keeps it while it is the same one. */
export function useSession(
  { prompt, identity, known, question: latest }: ReturnType<typeof useReadPrompt>,
  options: AnyOptions,
  rejection: Rejection | undefined,
): { store: Store; asked: Asked } | undefined {
  const { engine, destination, memory } = options;
  const live = useIsLive();
  const route = useMemo(
    () => latest && readRoute(prompt!, latest, engine, destination),
    [prompt, latest, engine, destination],
  );

  const serial = idText(prompt?.promptId) === undefined ? undefined : identity;
  const asked = latest && { question: latest, known: known!, route: route!, options, serial };

  function begin(before: Session): Session {
    if (!asked) return { identity, serial: before.serial };
    // A server knows no stored orders, and hydration must draw what the server drew.
    const awaitsMemory = !live && memory !== undefined && asked.question.subject === "triggers";
    const start = awaitsMemory ? { ...asked, options: { ...options, memory: undefined } } : asked;
    const store = createStore(startState(start, rejection, before.awaitsMemory ? undefined : before.serial));
    return { identity, serial, first: latest, store, awaitsMemory };
  }

  const [kept, keep] = useState(() => begin({}));
  const session = kept.identity !== identity || (kept.awaitsMemory && live) ? begin(kept) : kept;
  if (session !== kept) keep(session);
  const question = useMemo(() => inOrderOf(session.first, latest), [session, latest]);
  return session.store && { store: session.store, asked: { ...asked!, question: question! } };
}
