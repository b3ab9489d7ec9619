// What a `PromptDialog` and the prompt inside it tell each other.
import { createContext, type Context } from "react";
import type { Failure } from "./submission.ts";

/** What a prompt tells the dialog around it, for the bar that stands in for it. */
export interface News {
  /** Another object for each prompt. */
  prompt: object;
  /** Whether its answer has gone out. */
  sent: boolean;
  /** Why its last answer was not taken. */
  failure: Failure | undefined;
}

/** What a `PromptDialog` shares with the prompt inside it. The dialog stays mounted when it closes; the prompt does not. */
export interface DialogLink {
  /** Once the dialog has been closed, the identity of the last prompt in it, or `""`. */
  identityBeforeClose: () => string | undefined;
  /** Gets the identity of each prompt that is shown in the dialog. */
  setLatest: (identity: string) => void;
  /** Gets the news of the prompt that is shown. */
  setNews: (news: News | undefined) => void;
  /** Whether the dialog is a bar for now, so that the player can view the battlefield. */
  shrunk: boolean;
}

export const DialogContext: Context<DialogLink | undefined> = createContext<DialogLink | undefined>(
  undefined,
);
