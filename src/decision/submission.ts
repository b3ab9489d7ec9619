// Whether an answer has gone out, and which prompt an engine's error sends back.
import { dequal } from "dequal/lite";
import { createContext, useContext, useEffect, useState, type Context } from "react";
import { isForAnother, readRejection, type Rejection } from "../protocol/reply.ts";

/** Why the last answer was not taken. */
export interface Failure {
  /** The engine's or the host's words. It may be empty. */
  message: string;
  code: string;
  /** How many failures this prompt has had, which tells two in the same words apart. */
  count: number;
}

/** Whether the answer has gone out. Only `"open"` can send one. */
export interface Submission {
  /** `"overdue"` is sent, with no word back for so long that the player is offered another try. */
  phase: "open" | "sent" | "overdue";
  /** How many answers have been sent. */
  attempts: number;
  failures: number;
  failure: (Failure & { byEngine: boolean }) | undefined;
}

export type SubmissionEvent =
  | { type: "send" | "answerAgain" | "silence" | "errorCleared" }
  | { type: "rejected"; rejection: Rejection }
  /** `onSubmit` threw, or its promise rejected. That may come late, so it names its attempt. */
  | { type: "thrown"; rejection: Rejection; attempt: number };

export const UNSENT: Submission = { phase: "open", attempts: 0, failures: 0, failure: undefined };

function fail(now: Submission, { message, code }: Rejection, byEngine: boolean): Submission {
  const count = now.failures + 1;
  return { ...now, phase: "open", failures: count, failure: { message, code, count, byEngine } };
}

export function submit(now: Submission, event: SubmissionEvent): Submission {
  const open = now.phase === "open";
  switch (event.type) {
    case "send":
      return open ? { ...now, phase: "sent", attempts: now.attempts + 1, failure: undefined } : now;
    case "silence":
      return now.phase === "sent" ? { ...now, phase: "overdue" } : now;
    case "answerAgain":
      return open ? now : { ...now, phase: "open" };
    case "rejected":
      return fail(now, event.rejection, true);
    case "thrown":
      return !open && event.attempt === now.attempts ? fail(now, event.rejection, false) : now;
    case "errorCleared":
      return now.failure?.byEngine ? { ...now, failure: undefined } : now;
  }
}

/** What a prompt tells the dialog around it, for the bar that stands in for it. */
export interface News {
  /** Another object for each prompt. */
  prompt: object;
  sent: boolean;
  failure: Failure | undefined;
}

/** What a `PromptDialog` shares with the prompt inside it. The dialog stays mounted when it closes; the prompt does not. */
export interface DialogLink {
  /** Once the dialog has been closed, the identity of the last prompt in it, or `""`. */
  earlier: () => string | undefined;
  setLatest: (identity: string) => void;
  setNews: (news: News | undefined) => void;
  shrunk: boolean;
}

export const DialogContext: Context<DialogLink | undefined> = createContext<DialogLink | undefined>(
  undefined,
);

/** A rejection, and the identity of the prompt that it is for. */
export interface Addressed {
  rejection: Rejection;
  identity: string | undefined;
}

/**
 * Reads the host's `error`, which counts when it changes by value. It is for the prompt that it names, or else for
 * the one that was on screen when it came. Between prompts there is no `identity`, and the last one stands in.
 */
export function useRejection(
  error: unknown,
  promptId: string | undefined,
  identity: string | undefined,
): {
  /** What `error` says now, of whichever prompt. */
  latest: Addressed | undefined;
  /** The rejection of the prompt on screen. A late one for an earlier prompt leaves it standing. */
  rejection: Rejection | undefined;
} {
  const dialog = useContext(DialogContext);
  useEffect(() => {
    if (identity !== undefined) dialog?.setLatest(identity);
  }, [dialog, identity]);

  const given = error ? readRejection(error) : undefined;
  const [kept, keep] = useState(() => {
    const prompt = { promptId, identity };
    // An error that is there when a dialog opens again came before this prompt did.
    const latest = address(given, prompt, dialog?.earlier() ?? identity);
    return { prompt, latest, own: latest };
  });

  const prompt =
    identity === undefined || identity === kept.prompt.identity ? kept.prompt : { promptId, identity };
  const isNew = !dequal(given, kept.latest?.rejection);
  const latest = isNew ? address(given, prompt, kept.prompt.identity) : kept.latest;
  const own = !isNew || (given && isForAnother(given, prompt.promptId)) ? kept.own : latest;
  if (isNew || prompt !== kept.prompt) keep({ prompt, latest, own });
  return {
    latest,
    rejection: identity !== undefined && own?.identity === identity ? own.rejection : undefined,
  };
}

function address(
  rejection: Rejection | undefined,
  prompt: { promptId: string | undefined; identity: string | undefined },
  onScreen: string | undefined,
): Addressed | undefined {
  if (!rejection) return undefined;
  if (!rejection.promptId) return { rejection, identity: onScreen };
  return { rejection, identity: isForAnother(rejection, prompt.promptId) ? undefined : prompt.identity };
}
