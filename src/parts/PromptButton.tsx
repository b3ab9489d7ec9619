import { cloneElement, type MouseEvent, type ReactElement, type ReactNode } from "react";
import { confirm } from "../input/commands.ts";
import { useLabels } from "../labels/context.ts";
import { canReset, canUndo } from "../model/table.ts";
import { usePress } from "./Button.tsx";
import { useMoment, useView } from "./context.ts";

export interface PromptButtonProps {
  /** `groupAlike` and `pickInOrder` draw nothing where they would not help. */
  action: "confirm" | "undo" | "reset" | "groupAlike" | "pickInOrder";
  /** The host's own button. It must pass the props that it is given on to its element. */
  render?: ReactElement | undefined;
  /** Replaces the button's text. */
  children?: ReactNode;
}

/** A pile shorter than this is as quickly ordered by moves. */
const PICK_FROM = 5;

/** One of the prompt's buttons, in the kit's look or the host's. */
export function PromptButton({ action, render, children }: PromptButtonProps): ReactNode {
  const labels = useLabels();
  const { inputs, question } = useView();
  const { identity, state, frozen, grouping } = useMoment();
  const { table } = state;
  const { play } = inputs.store;
  const own = render?.props as { children?: ReactNode; onClick?: (event: MouseEvent) => void } | undefined;

  const act = {
    confirm: () => confirm(inputs),
    undo: () => play({ type: "undo" }),
    reset: () => play({ type: "reset" }),
    groupAlike: () => play({ type: "group" }),
    pickInOrder: () => play({ type: table.picks ? "stopPicking" : "startPicking" }),
  }[action];
  const press = usePress({
    control: action === "groupAlike" ? "group" : action,
    off:
      frozen || (action === "undo" && !canUndo(table)) || (action === "reset" && !canReset(table, question)),
    subject: action === "undo" ? "history" : undefined,
    onPress(event) {
      own?.onClick?.(event);
      if (!event.defaultPrevented) act();
    },
  });

  if (action === "groupAlike" && !grouping) return null;
  if (action === "pickInOrder" && !table.picks && table.piles.every((rows) => rows.length < PICK_FROM))
    return null;
  const props = { ...press, ...(action === "pickInOrder" && { "aria-pressed": table.picks !== undefined }) };
  const text = children ?? own?.children ?? labels[action];
  if (render) return cloneElement(render, { ...props, key: identity }, text);
  return (
    <button key={identity} className="mpk-button" {...props}>
      {text}
    </button>
  );
}
