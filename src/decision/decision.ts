// What a host gives to `usePrompt`, and the decision that it gets back.
import type { Labels } from "../labels/defaults.ts";
import type { OrderMemory } from "../model/memory.ts";
import type { Place } from "../model/piles.ts";
import type { Problem } from "../protocol/problem.ts";
import type { ReadPrompt } from "../protocol/prompt.ts";
import type { ReorderKind } from "../protocol/question.ts";
import type { Engine } from "../protocol/route.ts";
import type { Card, EngineError, Envelope, Reply, ShownItem, WirePrompt, Zone } from "../protocol/types.ts";
import type { ActivePrompt, State } from "./state.ts";
import type { Store } from "./store.ts";
import type { Failure } from "./submission.ts";

interface DrawnItem extends ShownItem {
  /** The card's element, such as to put a preview beside. */
  element: HTMLElement;
}

/** What `usePrompt` passes on to `PromptRoot`, which also takes these as props. */
export interface RootOptions {
  /** Replaces any of the visible and spoken strings. */
  labels?: Partial<Labels> | undefined;
  /** The card as it is to be shown, such as translated. It never affects identity, memory or destination. */
  displayCard?: ((card: Card) => Card | null | undefined) | undefined;
  /** Gets the card under the pointer or focus, so that the host can mark it on its board. */
  onHighlight?: ((card: Card | null, item?: DrawnItem & { by: "pointer" | "focus" }) => void) | undefined;
  /** Takes the place of the kit's look, for a tap, a long press and `Look at`. */
  onLook?: ((card: Card, item: DrawnItem) => void) | undefined;
  /** Moves focus to the first item of each prompt. */
  autoFocus?: boolean | undefined;
}

export type Act = "pickUp" | "move" | "cancel" | "undo" | "reset" | "confirm";

/** The options of every prompt. */
export interface AnswerOptions<Answer> extends RootOptions {
  /** Gets the answer when the player confirms. If it throws or its promise rejects, the player can answer again. */
  onSubmit: (answer: Answer) => unknown;
  /** Gets what `onSubmit` would get now: when a prompt starts, and after each change. */
  onChange?: ((answer: Answer) => void) | undefined;
  /** What `onChange` gave for this prompt, as after a reload. It is read once, and ignored if it does not fit. */
  defaultAnswer?: Answer | null | undefined;
  /** For a spectator or a replay: an answer as `onChange` gives it, to draw and to follow. Nothing can be moved or sent. */
  shownAnswer?: Answer | null | undefined;
  /** The host's own rule. While it returns a message, that is shown, and only `confirm({ force: true })` answers. */
  validate?: ((piles: DecisionPile[]) => string | false | null | void) | undefined;
  /** Gets each of the player's acts once, for sound and haptics. `id` is the item's, where there is one. */
  onEvent?: ((event: { type: Act; id?: string }) => void) | undefined;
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

export interface PromptOptions<Wire extends WirePrompt = WirePrompt, In extends Envelope = "action">
  extends AnswerOptions<Reply<Wire["promptId"], In>>, OrderOptions {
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

export type AnyOptions = OrWatched<PromptOptions<WirePrompt, Envelope>>;

/** The key under which a decision holds what the parts draw from. */
export const FOR_PARTS: unique symbol = Symbol("mtg-prompt-kit");

export interface DecisionPile {
  /** The zone, or `"order"` for the one pile of a reorder. */
  zone: Zone;
  items: { id: string; card: Card; oracle: string | undefined }[];
}

/** The commands of a decision. Each keeps its identity for the life of its prompt, and does nothing after that. */
export interface Commands {
  /** Moves an item. `pile` counts in `piles`, and `index` is the place that the item ends in. It throws if either is no number. */
  move: (id: string, to: Place) => void;
  /** Takes the last move back. */
  undo: () => void;
  /** Gives the engine's order again. */
  reset: () => void;
  /** Sends the answer, once. Only `force` sends one that `validate` refuses, or whose destination is `"ask"`: it assumes the top. */
  confirm: (options?: { force?: boolean } | object) => void;
  /** Unlocks a prompt whose answer was sent. */
  answerAgain: () => void;
  /** Answers the question that `destination: "ask"` stands for. */
  chooseDestination: (onTop: boolean) => void;
  /** Ticks or clears `Always use this order`. */
  setAlways: (always: boolean) => void;
  /** Stops a standing order's countdown, for this prompt only. */
  stop: () => void;
}

/** Whether the player can see the prompt. `PromptRoot` answers for its element; a canvas is taken on trust. */
export interface Sight {
  isSeen: () => boolean;
  /** Whether a press was meant for this prompt. */
  mayAnswer: (event: Event | undefined) => boolean;
  /** From now on a root answers both. Where it has no word on a press, only a repeat is dropped. */
  watch: (isSeen: () => boolean, mayAnswer: (event: Event | undefined) => boolean | undefined) => void;
}

/** A prompt that can be drawn. */
export interface OpenPrompt {
  store: Store;
  active: ActivePrompt;
  state: State;
  /** What `validate` says against the piles. A countdown waits meanwhile. */
  objection: string | undefined;
  /** It draws a `shownAnswer`. */
  isSpectator: boolean;
}

/** A prompt, the player's work on it, and what can be done to it. */
export interface Decision<Answer = unknown> extends Commands {
  /** `"none"` is no prompt, and `"unsupported"` one of another type. */
  status: "none" | "unsupported" | "invalid" | "open" | "sent";
  /** As shown, whatever order the engine needs. */
  piles: DecisionPile[];
  /** What `onSubmit` would get now. */
  answer: Answer | undefined;
  /** Why the last answer was not taken. */
  failure: Failure | undefined;
  /** Whether `undo` would change anything. */
  canUndo: boolean;
  /** Whether `reset` would change anything. */
  canReset: boolean;
  /** Where a card order goes. `"ask"` means that only the player can tell. */
  destination: Zone | undefined;
  /** Whether this order is to stand for the same triggers from now on. */
  always: boolean;
  /** The milliseconds left until a standing order answers. */
  countdown: number | undefined;
  [FOR_PARTS]: {
    read: ReadPrompt & { prompt: WirePrompt | null | undefined };
    options: RootOptions;
    sight: Sight;
    open: OpenPrompt | undefined;
  };
}

/** The second click of a double click, or a key that is held down, was meant for the prompt before this one. */
export function isSecondPress(event: object | undefined): boolean {
  const { type, detail = 0, repeat } = (event ?? {}) as Partial<MouseEvent & KeyboardEvent>;
  return Boolean(repeat) || (type === "click" && detail > 1);
}

export function toCommands(store: Store | undefined, sight: Sight): Commands {
  return {
    move: (id, to) => store?.move(id, to),
    undo: () => store?.play({ type: "undo" }),
    reset: () => store?.play({ type: "reset" }),
    confirm(options) {
      // The event in progress, so that a host's own `onClick={() => confirm()}` is guarded too.
      const force = (options as { force?: boolean } | undefined)?.force;
      if (force || sight.mayAnswer(globalThis.event)) store?.confirm(force);
    },
    answerAgain: () => store?.report({ type: "answerAgain" }),
    chooseDestination: (onTop) => store?.chooseDestination(onTop),
    setAlways(always) {
      if (sight.mayAnswer(globalThis.event)) store?.setAlways(always);
    },
    stop: () => store?.stop(),
  };
}
