// What is being asked.
import type { Rule } from "../protocol/bins.ts";
import type { PromptType, Question } from "../protocol/question.ts";
import type { Route } from "../protocol/route.ts";
import type { Action, PromptId } from "../protocol/types.ts";
import type { AnyOptions } from "./options.ts";

/** A wire prompt that has been checked, and can be answered. */
export interface AnswerablePrompt {
  /** Its items and zones, with the rules that the piles obey. */
  question: Question;
  /** The protocol's reorder or scry, which knows the shape of its answer. */
  promptType: PromptType<Action["output"]>;
  /** Where a card order goes, and whether its engine reverses it. */
  route: Route;
  /** As it came. Without one, nothing tells this prompt from the same question next turn. */
  promptId: PromptId;
  /** Equal for two prompts exactly when the player's work on one holds for the other. */
  identity: string;
}

/** The prompt that the host shows now, with the options of its latest render. */
export interface ActivePrompt extends AnswerablePrompt {
  options: AnyOptions;
  /** The rules that the host asks for now, unless they are bad. The store takes them up while the prompt is unanswered. */
  hostRules: readonly Rule[] | undefined;
}
