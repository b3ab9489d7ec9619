import { useContext, useRef, useState, type DOMAttributes } from "react";
import { DialogContext } from "../decision/submission.ts";
import type { RootOptions } from "../decision/decision.ts";
import type { State } from "../decision/state.ts";
import type { Plan } from "../layout/plan.ts";
import type { Question } from "../protocol/question.ts";
import type { Inputs } from "./commands.ts";
import { useLayoutEffect } from "./effects.ts";
import { keyAt } from "./elements.ts";
import { hasPlayer, holdsFocus } from "./focus.ts";
import { escape, pressKey } from "./keys.ts";
import { listen } from "./listen.ts";
import { claimKey, ownKeys } from "./ownKeys.ts";
import { useHighlight } from "./useHighlight.ts";

/** What the player used last. */
type Device = "mouse" | "touch" | "keys";

function useKeys(inputs: Inputs, plan: Plan, state: State, setDevice: (device: Device) => void): void {
  const { store, elements } = inputs;
  useLayoutEffect(
    () =>
      ownKeys(elements.get("root")!, (event) => {
        const wasCounting = store.get().countdown !== undefined;
        store.stop();
        setDevice("keys");
        // Stop has gone by the time that its key would press it, and focus is on a card.
        if (wasCounting && (event.target as Element).matches('[data-control="stop"]') && event.key !== "Tab")
          return true;
        return pressKey(inputs, plan, event);
      }),
    [inputs, store, elements, plan, setDevice],
  );

  // A host's dialog hears Escape on the document, before the prompt would. Only the window comes earlier.
  const { dragging, looked, table, countdown } = state;
  const busy =
    Boolean(dragging || table.held || table.picks) || looked !== undefined || countdown !== undefined;
  useLayoutEffect(() => {
    if (!busy) return undefined;
    const keydown = (event: KeyboardEvent): void => {
      if (event.key === "Escape" && !event.isComposing && escape(inputs)) claimKey(event, true);
    };
    return listen(elements.get("root")!.ownerDocument.defaultView!, { keydown }, { capture: true });
  }, [busy, inputs, elements]);
}

function useFocusOwner(
  { store, elements, focus }: Inputs,
  state: State,
  measuring: boolean,
  autoFocus = false,
): void {
  const dialog = useContext(DialogContext);
  const inDialog = dialog !== undefined && !dialog.shrunk;
  // Suspense and Activity run effects again when they show a prompt, which must not take focus a second time.
  const before = useRef<{ focused?: unknown; inDialog?: boolean }>({});
  useLayoutEffect(() => {
    const focused = autoFocus && store;
    const opened = inDialog && !before.current.inDialog && hasPlayer(elements.get("root")!.ownerDocument);
    if (opened || (focused && focused !== before.current.focused)) focus.enter();
    before.current = { focused, inDialog };
    if (!measuring || !elements.get("piles")) focus.settle(store, state, inDialog);
  });
}

interface RootInput extends Pick<RootOptions, "autoFocus" | "onHighlight"> {
  inputs: Inputs;
  question: Question;
  plan: Plan;
  state: State;
  measuring: boolean;
}

/** What the whole prompt hears: keys, focus, and where the pointer is. Returns the props for its root. */
export function useRootInput(
  given: RootInput,
): DOMAttributes<HTMLElement> & { "data-input": Device | undefined } {
  const { inputs, question, plan, state, measuring } = given;
  const { store, focus, clicks } = inputs;
  const highlight = useHighlight(store, question, given.onHighlight);
  // A finger cannot hover, so buttons that show on hover must not take its taps. Some devices have both pointers.
  const [device, setDevice] = useState<Device>();
  useKeys(inputs, plan, state, setDevice);
  useFocusOwner(inputs, state, measuring, given.autoFocus);

  return {
    "data-input": device,
    // The Tab that brings focus in goes down outside the prompt.
    onKeyUp: () => setDevice("keys"),
    onPointerDownCapture: store.stop,
    onClickCapture: store.stop,
    onPointerOver({ target, pointerType, clientX, clientY }) {
      clicks.mouseMoved({ clientX, clientY });
      setDevice(pointerType === "touch" ? "touch" : "mouse");
      highlight("pointer", keyAt(target));
    },
    onPointerLeave: () => highlight("pointer", undefined),
    onFocus({ target }) {
      const key = keyAt(target);
      focus.setInside(true);
      if (key !== undefined) store.attend({ current: key, looked: undefined });
      highlight("focus", key ?? store.get().looked);
    },
    onBlur({ currentTarget, relatedTarget }) {
      if (currentTarget.contains(relatedTarget)) return;
      // When the player goes to another window, the element keeps focus.
      if (holdsFocus(currentTarget) && hasPlayer(currentTarget.ownerDocument)) return;
      focus.setInside(false);
      highlight("focus", undefined);
      if (store.get().table.held) store.play({ type: "putDown" });
      store.attend({ looked: undefined });
    },
  };
}
