// The wire shapes of the Manabrew protocol, as loosely as engines send them. Unknown fields are ignored.

type Maybe<Value> = Value | null | undefined;

/** What is printed on a card, or on one of its `card_faces`, as Scryfall names it. */
export interface ScryfallFace {
  name?: Maybe<string>;
  mana_cost?: Maybe<string>;
  type_line?: Maybe<string>;
  oracle_text?: Maybe<string>;
  /** Colour letters, such as `["U", "R"]`. */
  colors?: Maybe<readonly string[]>;
  power?: Maybe<string | number>;
  toughness?: Maybe<string | number>;
  loyalty?: Maybe<string | number>;
  defense?: Maybe<string | number>;
  /** The words of a printing in another language. They are shown in place of the English. */
  printed_name?: Maybe<string>;
  printed_type_line?: Maybe<string>;
  printed_text?: Maybe<string>;
}

/**
 * A card. Only its id and its name, as `name` or `identity.name`, are needed. Scryfall's fields are read where
 * the protocol's are missing.
 */
export interface Card extends ScryfallFace {
  id: string;
  identity?: Maybe<{
    name?: Maybe<string>;
    setCode?: Maybe<string>;
    cardNumber?: Maybe<string>;
    isToken?: Maybe<boolean>;
  }>;
  /** Colour letters, such as `"UR"`. Read from `manaCost` when absent. */
  color?: Maybe<string>;
  manaCost?: Maybe<string>;
  supertypes?: Maybe<readonly string[]>;
  types?: Maybe<readonly string[]>;
  subtypes?: Maybe<readonly string[]>;
  text?: Maybe<string>;
  isDoubleFaced?: Maybe<boolean>;
  isTransformed?: Maybe<boolean>;
  isFaceDown?: Maybe<boolean>;
  ownerId?: Maybe<string>;
  /** Scryfall's word for the card's frame, such as `"split"`, `"transform"` or `"token"`. */
  layout?: Maybe<string>;
  /** As Scryfall lists them: the two sides of a double-faced card, or the halves that share one side. */
  card_faces?: Maybe<readonly ScryfallFace[]>;
}

export interface Target {
  /** `player`, `card` or `spell`. */
  kind: string;
  id: string;
  intent?: Maybe<string>;
  oracle?: Maybe<string>;
}

export interface Presentation {
  title?: Maybe<string>;
  description?: Maybe<string>;
  text?: Maybe<string>;
  targets?: Maybe<readonly Target[]>;
}

export interface ReorderItem<HostCard extends Card = Card> {
  id: string;
  card: HostCard;
  /** The text of the trigger that this item stands for. */
  oracle?: Maybe<string>;
}

export interface ReorderInput<HostCard extends Card = Card> {
  type?: Maybe<string>;
  presentation?: Maybe<Presentation>;
  items: readonly ReorderItem<HostCard>[];
}

export interface ReorderOutput {
  type: "reorderDecision";
  /** Item ids. The first ends up on top, or resolves first. */
  orderedIds: string[];
}

export type ScryDestination = "libraryTop" | "libraryBottom" | "graveyard" | "exile" | "hand";

/** A zone that the protocol does not list gets a bin under its own name. */
export type Zone = ScryDestination | (string & {});

export interface ScryInput<HostCard extends Card = Card> {
  type?: Maybe<string>;
  presentation?: Maybe<Presentation>;
  cards: readonly HostCard[];
  zones: readonly Zone[];
}

export interface ScryOutput {
  type: "scryDecision";
  /** One array of card ids per entry in `zones`, each in the order shown. */
  zoneCardIds: string[][];
}

/** The item that a card is shown for. Several triggers can share one card. */
export interface ShownItem {
  id: string;
  /** A trigger's text, as the engine sent it. */
  oracle: string | undefined;
  /** The zone of its pile, or `"order"` in a reorder. */
  zone: Zone;
}

export type PromptId = Maybe<number | string>;

/** A whole prompt, of any type. */
export interface WirePrompt {
  promptId?: PromptId;
  decidingPlayerId?: Maybe<string>;
  sourceCard?: Maybe<Card>;
  sourceAbilityText?: Maybe<string>;
  input: { type: string } | (ReorderInput & { type: string }) | (ScryInput & { type: string });
}

export type Action = { type: "reorder"; output: ReorderOutput } | { type: "scry"; output: ScryOutput };

/** The reply that today's engines take, for both prompts. */
export interface ActionReply<Id = PromptId, Taken extends Action = Action> {
  kind: "response";
  promptId: Id;
  action: Taken;
}

/** The reply as the protocol's scry page shows it. */
export interface FlatReply<Id = PromptId, Output extends Action["output"] = Action["output"]> {
  promptId: Id;
  output: Output;
}

export type Envelope = "action" | "flat";

/** `Type` is the prompt's `input.type`. Where that is the literal `"scry"` or `"reorder"`, the reply is that prompt's. */
export type Reply<
  Id = PromptId,
  In extends Envelope = "action",
  Type extends string = string,
> = In extends "flat" ? FlatReply<Id, ActionFor<Type>["output"]> : ActionReply<Id, ActionFor<Type>>;

type ActionFor<Type extends string> =
  Extract<Type, Action["type"]> extends never ? Action : Extract<Action, { type: Type }>;

/** An engine's rejection of an answer. */
export type EngineError = string | { message: string; code?: Maybe<string>; promptId?: PromptId };
