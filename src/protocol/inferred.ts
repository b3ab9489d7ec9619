// What the compiler works out from the type of a host's prompt.
import type { Card, ReorderInput, ScryInput, WirePrompt } from "./types.ts";

/** The cards of a scry or a reorder. An input of any other type may have cards too, but the kit never shows them. */
type CardsOfInput<Input> = Input extends { type: infer Type }
  ? ("scry" extends Type ? ScryCard<Input> : never) | ("reorder" extends Type ? ReorderCard<Input> : never)
  : never;

type ScryCard<Input> = Input extends { cards: readonly (infer HostCard)[] } ? HostCard : never;
type ReorderCard<Input> = Input extends { items: readonly { card: infer HostCard }[] } ? HostCard : never;

/** The host's own card type, as its prompt holds it. Where the prompt's type does not say, it is `Card`. */
export type CardOf<Wire extends WirePrompt> = Card &
  ([CardsOfInput<Wire["input"]>] extends [never] ? unknown : CardsOfInput<Wire["input"]>);

/** The fields that a prompt needs, where its `input.type` is known to be a scry's or a reorder's. */
type NeededFor<Type extends string> = string extends Type
  ? unknown
  : [Type] extends ["scry"]
    ? { input: ScryInput }
    : [Type] extends ["reorder"]
      ? { input: ReorderInput }
      : unknown;

/** Joined to a host's options, this infers `Type` from their prompt. A scry with a misspelt field does not fit it. */
export interface WithPromptOfType<Type extends string> {
  prompt: ({ input: { type: Type } } & NeededFor<Type>) | null | undefined;
}
