import { createContext, type Context } from "react";
import type { Failure } from "./submission.ts";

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
