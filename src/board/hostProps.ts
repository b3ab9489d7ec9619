import type { Art } from "../card/art.ts";
import type { RootOptions } from "../decision/options.ts";
import type { Layout } from "../layout/plan.ts";
import type { Question } from "../protocol/question.ts";
import type { PromptStrings } from "./strings.ts";

/** What the host's latest render says. */
export interface HostProps extends Pick<RootOptions, "onHighlight" | "onLook"> {
  /** The prompt's input, checked. */
  question: Question;
  /** What its cards and piles are called. */
  strings: PromptStrings;
  /** The host's own ways to draw a card. */
  art: Art;
  /** The layout that the host asks for. */
  layout: Layout;
  /** Whether the host has frozen the prompt. */
  disabled: boolean;
  /** Whether it draws a `shownAnswer`. */
  isSpectator: boolean;
  /** Whether the player is asked where the cards go. */
  asksDestination: boolean;
  /** What the host's `validate` says against the piles. */
  objection: string | undefined;
  /** Whether the host gave a `memory` of orders. */
  hasMemory: boolean;
}
