// Whether an answer has gone out, and whether it was taken.
import type { Rejection } from "../protocol/reply.ts";

/** Why the last answer was not taken. */
export interface Failure {
  /** The engine's or the host's words. It may be empty. */
  message: string;
  /** The engine's code for the error, or `""`. */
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
  /** How many of them were not taken. */
  failures: number;
  /** The failure to show. One `byEngine` came through the host's `error`, and goes when that is cleared. */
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

export function nextSubmission(now: Submission, event: SubmissionEvent): Submission {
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
