// What a host gives to `usePrompt`, and what its callbacks get.
import type { Labels } from "../labels/defaults.ts";
import type { OrderMemory } from "../model/memory.ts";
import type { Bins } from "../protocol/bins.ts";
import type { CardOf } from "../protocol/inferred.ts";
import type { Problem } from "../protocol/problem.ts";
import type { ReorderKind } from "../protocol/question.ts";
import type { Engine } from "../protocol/route.ts";
import type { Card, EngineError, Envelope, Reply, ShownItem, WirePrompt, Zone } from "../protocol/types.ts";

/** The cards that go to one zone. */
export interface DecisionPile<HostCard extends Card = Card> {
  /** The zone, or `"order"` for the one pile of a reorder. */
  zone: Zone;
  items: { id: string; card: HostCard & Card; oracle: string | undefined }[];
  /** The `min` of its rule in `bins`, if it has one. */
  min?: number;
  /** The `max` of its rule in `bins`, if it has one. */
  max?: number;
}

/** An item that is on screen. */
export interface DrawnItem extends ShownItem {
  /** The card's element, such as to put a preview beside. */
  element: HTMLElement;
}

/** An item that the pointer or focus is on. */
export interface HighlightedItem extends DrawnItem {
  by: "pointer" | "focus";
}

/** What `usePrompt` passes on to `PromptRoot`, which also takes these as props. */
export interface RootOptions<HostCard extends Card = Card> {
  /** Replaces any of the visible and spoken strings. */
  labels?: Partial<Labels> | undefined;
  /** The card as it is to be shown, such as translated. It never affects identity, memory or destination. */
  displayCard?: ((card: HostCard & Card) => Card | null | undefined) | undefined;
  /** Gets the card under the pointer or focus, so that the host can mark it on its board. */
  onHighlight?: ((card: (HostCard & Card) | null, item?: HighlightedItem) => void) | undefined;
  /** Takes the place of the kit's look, for a tap, a long press and `Look at`. */
  onLook?: ((card: HostCard & Card, item: DrawnItem) => void) | undefined;
  /** Moves focus to the first item of each prompt. */
  autoFocus?: boolean | undefined;
}

/** What `onEvent` reports. */
export type Act = "pickUp" | "move" | "cancel" | "undo" | "reset" | "confirm";

/** One act of the player's, with the id of its item where there is one. */
export interface PromptEvent {
  type: Act;
  id?: string;
}

/** The options of every prompt. `Saved` is an answer that comes back from the host, which may be to a prompt of either type. */
export interface AnswerOptions<
  Answer,
  HostCard extends Card = Card,
  Saved = Answer,
> extends RootOptions<HostCard> {
  /** Gets the answer when the player confirms. If it throws or its promise rejects, the player can answer again. */
  onSubmit: (answer: Answer) => unknown;
  /** Gets what `onSubmit` would get now: when a prompt starts, and after each change. */
  onChange?: ((answer: Answer) => void) | undefined;
  /** What `onChange` gave for this prompt, as after a reload. It is read once, and ignored if it does not fit. */
  defaultAnswer?: Saved | null | undefined;
  /** For a spectator or a replay: an answer as `onChange` gives it, to draw and to follow. Nothing can be moved or sent. */
  shownAnswer?: Saved | null | undefined;
  /** The host's own rule. While it returns a message, that is shown, and only `confirm({ force: true })` answers. */
  validate?: ((piles: DecisionPile<HostCard>[]) => string | false | null | void) | undefined;
  /** Gets each of the player's acts once, for sound and haptics. `id` is the item's, where there is one. */
  onEvent?: ((event: PromptEvent) => void) | undefined;
  /** Called once for a prompt that cannot be answered, or a `shownAnswer` that does not fit. The player sees the same message. */
  onInvalid?: ((problem: Problem) => void) | undefined;
  /** The engine's rejection. One that is new by value is shown, and lets the player answer again. */
  error?: EngineError | null | undefined;
  /** Freezes the prompt. A held card is put down where it is shown, and a drag is cancelled. */
  disabled?: boolean | undefined;
}

/** The options that only a reorder uses. */
export interface OrderOptions {
  /** From `createOrderMemory()`. Triggers that were ordered before come up in that order. */
  memory?: OrderMemory | undefined;
  /** `"auto"`, the default, corrects a card order for the engines that it recognises; `"forge"` corrects all; `"spec"` none. */
  engine?: Engine | undefined;
  /** Where the cards go, such as `"libraryTop"`, if the host knows. Otherwise it is read from the source's text. */
  destination?: Zone | undefined;
  /** What is being ordered, if the host knows. Otherwise it is guessed from the items. */
  kind?: ReorderKind | undefined;
}

/** The option that only a scry uses. */
export interface ScryOptions<HostCard extends Card = Card> {
  /** A label, a count or a filter for the bin of each zone. Zones that the prompt lacks are ignored. */
  bins?: Bins<HostCard> | undefined;
}

export interface PromptOptions<
  Wire extends WirePrompt = WirePrompt,
  In extends Envelope = "action",
  Type extends string = string,
>
  extends
    AnswerOptions<Reply<Wire["promptId"], In, Type>, CardOf<Wire>, Reply<Wire["promptId"], In>>,
    OrderOptions,
    ScryOptions<CardOf<Wire>> {
  /** A whole wire prompt, or `null` between prompts. */
  prompt: Wire | null | undefined;
  /** `"action"`, the default, replies `{ kind, promptId, action }`; `"flat"` replies `{ promptId, output }`. */
  envelope?: In | undefined;
  /** Takes this type of prompt alone: `input.type` may be left out, and any other type is invalid. */
  only?: "reorder" | "scry" | undefined;
}

/** The same options, of which `onSubmit` may be left out beside a `shownAnswer`. */
export type OrWatched<Options extends { onSubmit: unknown; shownAnswer?: unknown }> =
  | Options
  | (Omit<Options, "onSubmit" | "shownAnswer"> & {
      onSubmit?: Options["onSubmit"] | undefined;
      shownAnswer: Exclude<Options["shownAnswer"], undefined>;
    });

/** The options as the kit reads them, whatever the types of the host's prompt. */
export type AnyOptions = OrWatched<PromptOptions<WirePrompt, Envelope>>;

/** A `shownAnswer` of `null` is a player's prompt if it has an `onSubmit`, and else a spectator's that has no answer yet. */
export function isSpectating({ shownAnswer, onSubmit }: AnyOptions): boolean {
  if (shownAnswer === null) return !onSubmit;
  return shownAnswer !== undefined;
}
