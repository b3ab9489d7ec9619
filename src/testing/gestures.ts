// The driver's presses, and its moves of one card, by buttons or by keys.
import type { Step } from "../board/commands.ts";
import { all, binOf, button, focus, hasOrder, idsOf, nameOf, reach, sendButton } from "./dom.ts";
import type { Finder } from "./finder.ts";

/** The part of `@testing-library/user-event` that the driver uses. */
export interface User {
  click: (element: Element) => Promise<unknown>;
  keyboard: (keys: string) => Promise<unknown>;
}

export interface Gestures {
  press: (target: HTMLElement, keys?: string) => Promise<void>;
  putDown: () => Promise<void>;
  move: (row: HTMLElement, step: Step) => Promise<void>;
  moveToEnd: (row: HTMLElement) => Promise<void>;
  sendButtonTo: (row: HTMLElement, bin: HTMLElement) => Promise<HTMLElement>;
  put: (row: HTMLElement, bin: HTMLElement) => Promise<void>;
}

const STEP_KEYS = { first: "Home", up: "ArrowUp", down: "ArrowDown", last: "End" };

/** The keys 1 to 9 send a card to a bin. */
const BINS_WITH_A_DIGIT = 9;

/** In a pile of two, the ends are one step away and have no buttons of their own. */
function controlFor(row: HTMLElement, step: Step): Step {
  if (row.parentElement?.children.length !== 2) return step;
  return step === "first" || step === "up" ? "up" : "down";
}

/** The start of a message about a bin. */
export function theBin(bin: HTMLElement): string {
  return `The bin "${bin.dataset["zone"]}"`;
}

export function checkHasOrder(row: HTMLElement): void {
  if (!hasOrder(row)) throw new Error(`${theBin(binOf(row))} has no order.`);
}

export function createGestures(
  user: User,
  by: "buttons" | "keys",
  { prompt, bins, rowWith }: Finder,
): Gestures {
  /** Clicks a button, or presses `keys` on it. A button with no place of its own takes no pointer, so it gets Enter. */
  async function press(target: HTMLElement, keys = "{Enter}"): Promise<void> {
    if (by === "buttons" && !target.closest(".mpk-more")) {
      await user.click(target);
      return;
    }
    await focus(target);
    // The prompt hears its shortcuts only inside its root.
    const takesKeys = by === "keys" && prompt().contains(target);
    await user.keyboard(takesKeys ? keys : "{Enter}");
  }

  /** Puts down any held card, since keys would move that card and not the focused one. */
  async function putDown(): Promise<void> {
    const [held] = all("[data-held]", prompt());
    if (held) await press(button(held, "grip"));
  }

  async function move(moved: HTMLElement, step: Step): Promise<void> {
    await putDown();
    checkHasOrder(moved);
    await reach(moved);
    const control = button(moved, controlFor(moved, step));
    // In a bin of several columns, an arrow key would move the card by a whole line.
    if (moved.closest(".mpk-bin[data-across]")) await press(control);
    else await press(control, `{Shift>}{${STEP_KEYS[step]}}{/Shift}`);
  }

  /** Focuses a row, and finds its button for a bin. */
  async function sendButtonTo(moved: HTMLElement, bin: HTMLElement): Promise<HTMLElement> {
    if (bin.contains(moved)) throw new Error(`${theBin(bin)} has "${nameOf(moved)}" already.`);
    const send = sendButton(await reach(moved), bins().indexOf(bin));
    if (!send) throw new Error(`${theBin(bin)} does not accept "${nameOf(moved)}".`);
    return send;
  }

  /** Presses the bin's digit, which always means its end. A send button would put the card back in a hole that it left. */
  async function put(moved: HTMLElement, bin: HTMLElement): Promise<void> {
    await putDown();
    const send = await sendButtonTo(moved, bin);
    if (send.hasAttribute("aria-disabled")) throw new Error(`${theBin(bin)} is full.`);
    const [id = ""] = idsOf(moved);
    const pile = bins().indexOf(bin);
    if (pile < BINS_WITH_A_DIGIT) await user.keyboard(String(pile + 1));
    else await press(send);
    await moveToEnd(rowWith(id));
  }

  async function moveToEnd(moved: HTMLElement): Promise<void> {
    if (moved.nextElementSibling && hasOrder(moved)) await move(moved, "last");
  }

  return { press, putDown, move, moveToEnd, sendButtonTo, put };
}
