import { useInsertionEffect, useMemo, useState, useSyncExternalStore } from "react";
import { toItems } from "../model/piles.ts";
import { canReset, canUndo } from "../model/table.ts";
import { idText } from "../protocol/prompt.ts";
import { isReversed, mustAsk } from "../protocol/route.ts";
import type { Envelope, Reply, WirePrompt } from "../protocol/types.ts";
import { FOR_PARTS, toCommands, type Decision } from "./decision.ts";
import type { AnyOptions, PromptOptions } from "./options.ts";
import { isFrozen, toAnswer, type Asked, type State } from "./state.ts";
import { useReadPrompt } from "./useReadPrompt.ts";
import { useRejection } from "./useRejection.ts";
import { useOnAnswer, useWhenChanged, useOnError, useOnInvalid } from "./useReports.ts";
import { never } from "./useIsLive.ts";
import { useSession } from "./useSession.ts";
import { createSight, useTimers } from "./useTimers.ts";

const nothing = (): undefined => undefined;

function destinationIn({ onTop }: State, { route }: Asked): Decision["destination"] {
  if (!mustAsk(route)) return route.zone;
  return onTop === undefined ? "ask" : onTop ? "libraryTop" : undefined;
}

/**
 * Holds the life of each prompt that it is given, from the first arrangement to the answer. Draw the decision
 * with `PromptRoot` and the other parts, or on your own. The work lives where the hook is called.
 */
export function usePrompt<Wire extends WirePrompt, In extends Envelope = "action">(
  given: PromptOptions<Wire, In>,
): Decision<Reply<Wire["promptId"], In>> {
  const options = given as unknown as AnyOptions;
  const read = useReadPrompt(options.prompt, options.only);
  const rejection = useRejection(options.error, idText(read.prompt?.promptId), read.identity);
  const { store, asked } = useSession(read, options, rejection) ?? {};
  const state = useSyncExternalStore(store?.subscribe ?? never, store?.get ?? nothing, store?.get ?? nothing);
  const shown = state?.table.piles;
  const reversed = asked !== undefined && isReversed(asked.route, state?.onTop);
  const [sight] = useState(createSight);

  // The one kind of effect that runs before any part's, and is not undone while Suspense or Activity hides them.
  useInsertionEffect(() => {
    store?.connect(asked);
    return () => store?.connect(undefined);
  });
  useWhenChanged([options.disabled], () => options.disabled && store?.letGo());
  useOnError(store, state?.submission.attempts, rejection, options);
  useOnAnswer(shown, reversed, asked);
  useOnInvalid(read, options);
  useTimers(store, state, sight);

  const question = asked?.question;
  const piles = useMemo(
    () =>
      toItems(shown ?? [], question?.items ?? []).map((items, pile) => ({
        zone: question!.zones[pile]!,
        items: items.map(({ id, card, oracle }) => ({ id, card, oracle: oracle || undefined })),
      })),
    [shown, question],
  );
  const open = store && asked && state && { store, asked, state };
  const { envelope } = options;
  const answer = useMemo(
    () =>
      shown &&
      toAnswer(shown, reversed, {
        question: question!,
        known: read.known!,
        options: { envelope, prompt: read.prompt },
      }),
    [shown, reversed, question, read, envelope],
  );
  const active = open !== undefined && !isFrozen(open.state, open.asked);
  const unanswerable = read.fault ? "invalid" : read.identity ? "unsupported" : "none";
  return {
    ...useMemo(() => toCommands(store), [store]),
    status: !state ? unanswerable : state.submission.phase === "open" ? "open" : "sent",
    piles,
    answer: answer as Reply<Wire["promptId"], In> | undefined,
    failure: state?.submission.failure,
    canUndo: active && canUndo(open.state.table),
    canReset: active && canReset(open.state.table, open.asked.question),
    destination: open && destinationIn(open.state, open.asked),
    always: Boolean(state?.always),
    countdown: active ? open.state.countdown : undefined,
    [FOR_PARTS]: { read, options, sight, open },
  };
}
