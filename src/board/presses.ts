// Whether a press may answer a prompt. There are two rules:
//
// 1. A pointer's press must have begun after Confirm armed (arming.ts).
// 2. A click must not be a repeat of a press on something else (repeats.ts).
//
// A host may call `decision.confirm()` from any handler, so the rules are checked against `window.event`.
import { isSecondPress } from "../decision/rootLink.ts";
import type { Store } from "../decision/store.ts";
import { hasArmed } from "./arming.ts";
import { listen, stopAll } from "./listeners.ts";
import { buttonOf, countsAsPress, hasPosition, watchRepeats } from "./repeats.ts";

/** The presses that one prompt has heard. */
export interface Presses {
  /** Starts to hear the window, and returns a cleanup function. */
  watch: (view: Window & typeof globalThis) => () => void;
  /** Whether an answer that is given during this event was meant for this prompt. */
  mayAnswer: (event: Event | undefined) => boolean;
}

const POINTER_EVENT_TYPE = /^(pointer|mouse|touch)/;
/**
 * A press's click comes at most this long after its `pointerup`: iOS Safari may wait 350 ms for a double tap. A later
 * click is a press of its own, as from a screen reader that sends no `pointerdown`.
 */
const CLICK_DELAY_MS = 700;

function createPresses(store: Store): Presses {
  /** The ids of the pointers that are down, and that went down after Confirm had armed. */
  const downWhileArmed = new Set<number>();
  /** A press is "early" if it went down before Confirm had armed. If the last press was, this is when it came up. */
  let earlyReleaseTime: number | undefined;
  /** The last click, if it may not answer. */
  let refused: { click: Event; button: EventTarget | undefined } | undefined;
  let hasBeenWatched = false;
  /** Holds the event in which the prompt first appeared, if any. It is weak, to keep no earlier prompt's elements in memory. */
  const openingEvent = new WeakSet<Event>();

  function beganAfterArming({ timeStamp }: Event): boolean {
    const endsEarlyPress = earlyReleaseTime !== undefined && timeStamp - earlyReleaseTime <= CLICK_DELAY_MS;
    return hasArmed(store) && !endsEarlyPress;
  }

  function mayClickAnswer(click: MouseEvent): boolean {
    if (!countsAsPress(click)) return false;
    // A key's click has no position. It goes to the button that has focus, so it cannot be aimed wrongly.
    return !hasPosition(click) || beganAfterArming(click);
  }

  /** A refused click can still cause another event: one that a host's button fires during it, or a form's `submit`. */
  function comesOfRefusedClick(event: Event | undefined): boolean {
    if (!refused) return false;
    const isDuringClick = refused.click.eventPhase !== Event.NONE;
    const isSubmitByThatButton =
      event?.type === "submit" && (event as SubmitEvent).submitter === refused.button;
    return isDuringClick || isSubmitByThatButton;
  }

  function mayAnswer(event: Event | undefined): boolean {
    // If a click opened this prompt, the host's effects run while that click is still `window.event`. A `confirm()` in
    // such an effect comes from the host's code and not from the player, so it is allowed.
    if (event && openingEvent.has(event)) return true;
    if (event?.type === "click") return mayClickAnswer(event as MouseEvent);
    if (comesOfRefusedClick(event)) return false;
    if (event && POINTER_EVENT_TYPE.test(event.type)) return beganAfterArming(event);
    return !isSecondPress(event);
  }

  function pointerdown({ pointerId }: PointerEvent): void {
    earlyReleaseTime = undefined;
    if (hasArmed(store)) downWhileArmed.add(pointerId);
  }

  function pointerup({ pointerId, timeStamp }: PointerEvent): void {
    earlyReleaseTime = downWhileArmed.has(pointerId) ? undefined : timeStamp;
    downWhileArmed.delete(pointerId);
  }

  function click(event: MouseEvent): void {
    refused = mayClickAnswer(event) ? undefined : { click: event, button: buttonOf(event) };
  }

  function watch(view: Window & typeof globalThis): () => void {
    // Only the first watch counts: a root that is mounted anew shows the same prompt.
    if (!hasBeenWatched && globalThis.event) openingEvent.add(globalThis.event);
    hasBeenWatched = true;
    return stopAll(watchRepeats(view), listen(view, { pointerdown, pointerup, click }, { capture: true }));
  }

  return { watch, mayAnswer };
}

/** They are kept by store, like arming, so that a press outlasts a root that is mounted anew. */
const pressesByStore = new WeakMap<Store, Presses>();

export function pressesOf(store: Store): Presses {
  const presses = pressesByStore.get(store) ?? createPresses(store);
  pressesByStore.set(store, presses);
  return presses;
}
