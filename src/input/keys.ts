import { follow, type Arrow } from "../layout/arrows.ts";
import { columnsOf, type Plan } from "../layout/plan.ts";
import type { Place } from "../model/piles.ts";
import { closeLook, confirm, placeOf, pressRank, putBack, type Inputs } from "./commands.ts";
import { isControl, isField, isRightToLeft, keyAt } from "./elements.ts";

const ARROWS: Record<string, Arrow> = {
  ArrowUp: { across: 0, down: -1 },
  ArrowDown: { across: 0, down: 1 },
  ArrowLeft: { across: -1, down: 0 },
  ArrowRight: { across: 1, down: 0 },
};
const PAGES: Record<string, number> = { PageUp: -1, PageDown: 1 };

/** The character typed or, on a layout that needs Shift or another script for it, the key's position. */
function readKey({ key, code }: KeyboardEvent): { digit: number; isZ: boolean } {
  return {
    digit: Number(/^[1-9]$/.exec(key)?.[0] ?? /^Digit([1-9])$/.exec(code)?.[1]),
    isZ: /^[a-z]$/i.test(key) ? key.toLowerCase() === "z" : code === "KeyZ",
  };
}

function placeFor(
  inputs: Inputs,
  plan: Plan,
  { key }: KeyboardEvent,
  row: number,
  moving: boolean,
): Place | undefined {
  const { store, elements } = inputs;
  const from = placeOf(inputs, row)!;
  const { pile, index } = from;
  const counts = store.get().table.piles.map((rows) => rows.length);
  if (key === "Home" || key === "End") return { pile, index: key === "Home" ? 0 : Infinity };
  if (PAGES[key]) {
    const view = elements.get(`list ${pile}`)!.parentElement!.clientHeight;
    const lines = Math.floor(view / elements.row(row)!.offsetHeight) - 1 || 1;
    return { pile, index: index + PAGES[key] * Math.max(1, lines) * columnsOf(plan, counts)[pile]! };
  }
  const arrow = ARROWS[key];
  if (!arrow) return undefined;
  const across = arrow.across && isRightToLeft(elements.get("root")!) ? -arrow.across : arrow.across;
  return follow(plan, counts, from, { ...arrow, across }, moving);
}

/** Ends the innermost thing that the player is in the middle of, and says whether there was one. */
export function escape(inputs: Inputs): boolean {
  const { store, focus } = inputs;
  const { dragging, looked, table, countdown } = store.get();
  if (dragging) store.drag(false);
  else if (!focus.isInside()) return false;
  else if (looked !== undefined) closeLook(inputs);
  else if (table.held) putBack(inputs);
  else if (table.picks) store.play({ type: "stopPicking" });
  else if (countdown !== undefined) store.stop();
  else return false;
  return true;
}

/** Plays a key, and says whether it is one of ours. */
export function pressKey(inputs: Inputs, plan: Plan, event: KeyboardEvent): boolean {
  const { store, elements, focus } = inputs;
  const { table, dragging, looked } = store.get();
  const { target } = event;
  const { digit, isZ } = readKey(event);
  if (event.altKey || event.isComposing || isField(target)) return false;
  // In a drag our keys do nothing, and are still not the host's.
  const act = (command: () => void): true => {
    if (!dragging) command();
    return true;
  };

  if (event.ctrlKey || event.metaKey) {
    if (event.key === "Enter") return act(() => event.repeat || looked !== undefined || confirm(inputs));
    return isZ && !event.shiftKey && act(() => store.play({ type: "undo" }));
  }
  if (event.key === "Enter" && dragging) return true;

  const inRow = keyAt(target);
  const key = table.held?.key ?? inRow ?? (dragging ? store.get().current : undefined);
  if (key === undefined || !placeOf(inputs, key)) return false;
  if (event.key === " ") {
    const onRank = inRow !== undefined && target === elements.row(inRow)!.firstElementChild;
    if (!onRank && !dragging && isControl(target, elements.get("root")!)) return false;
    return act(() => event.repeat || pressRank(inputs, inRow ?? key, false));
  }

  const sent = table.piles.length > 1 && digit <= table.piles.length;
  const moving = sent || event.shiftKey || table.held !== undefined;
  const to = sent ? { pile: digit - 1, index: Infinity } : placeFor(inputs, plan, event, key, moving);
  if (!to) return false;
  return act(() => {
    if (moving) store.play({ type: "move", key, to, hold: true });
    const rows = table.piles[to.pile]!;
    const focused = moving ? key : rows[Math.max(0, Math.min(to.index, rows.length - 1))]![0];
    focus.send(store, { key: focused, scroll: true });
  });
}
