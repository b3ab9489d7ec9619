import { getConfig } from "@testing-library/dom";
import type { Control, Step } from "../board/controls.ts";
import type { Zone } from "../protocol/types.ts";

/** The part of `@testing-library/user-event` that the driver uses. */
export interface User {
  click: (element: Element) => Promise<unknown>;
  keyboard: (keys: string) => Promise<unknown>;
}

export interface DriverOptions {
  /** Where the prompt is, if the page has more than one. Defaults to `document`. */
  within?: ParentNode;
  /** Whether to click buttons, the default, or to press keys. */
  by?: "buttons" | "keys";
}

/** Cards are named as the player sees them: `"Island"`, `"Island (B)"`, `"Soul Warden x30"`. A bin is a zone or an index. */
export interface PromptDriver {
  /** The names in each pile, in the order shown. */
  shown: () => string[][];
  /** Puts a card at the end of another bin. */
  put: (card: string, bin: Zone | number) => Promise<void>;
  putAll: (bin: Zone | number) => Promise<void>;
  /** Moves a card within its pile. */
  move: (card: string, step: Step) => Promise<void>;
  groupAlike: () => Promise<void>;
  undo: () => Promise<void>;
  reset: () => Promise<void>;
  confirm: () => Promise<void>;
}

const STEP_KEYS = { first: "Home", up: "ArrowUp", down: "ArrowDown", last: "End" };

/** The wrapper flushes React's updates, and unlike `act` it also works in a production build. */
function focus(element: HTMLElement): void {
  getConfig().eventWrapper(() => element.focus());
}

/** Answers the prompt on screen as a player would, in any language. It throws where a player could not act. */
export function drivePrompt(
  user: User,
  { within = document, by = "buttons" }: DriverOptions = {},
): PromptDriver {
  const all = (selector: string, root: ParentNode = within): HTMLElement[] => [
    ...root.querySelectorAll<HTMLElement>(selector),
  ];
  const names = (root: ParentNode): string[] => all(".mpk-row", root).map((row) => row.dataset["card"]!);

  function prompt(): HTMLElement {
    const boards = all(".mpk-board");
    if (boards.length !== 1)
      throw new Error(`Expected one prompt that can be answered, and found ${boards.length}.`);
    return boards[0]!;
  }

  function row(card: string): HTMLElement {
    const found = all(".mpk-row", prompt()).find(({ dataset }) => dataset["card"] === card);
    if (!found) throw new Error(`The prompt has no "${card}". It has: ${names(prompt()).join("; ")}.`);
    return found;
  }

  function binIndex(bin: Zone | number): number {
    const zones = all("[data-pile]", prompt()).map(({ dataset }) => dataset["pile"]);
    const index = typeof bin === "number" ? bin : zones.indexOf(bin);
    if (zones[index] === undefined)
      throw new Error(`The prompt has no bin "${bin}". It has: ${zones.join("; ")}.`);
    return index;
  }

  function button(root: ParentNode, control: Control, filter = ""): HTMLElement {
    const [found] = all(`[data-control="${control}"]${filter}:not([aria-disabled])`, root);
    if (!found) throw new Error(`The prompt does not offer "${control}" now.`);
    return found;
  }

  /** A row far down a long pile gets its buttons when focus reaches it. */
  function reach(card: string): HTMLElement {
    const found = row(card);
    focus(button(found, "grip"));
    return found;
  }

  async function press(target: HTMLElement, keys = "{Enter}"): Promise<void> {
    if (by === "keys") focus(target);
    await (by === "keys" ? user.keyboard(keys) : user.click(target));
  }

  return {
    shown: () => all("[data-pile]", prompt()).map(names),
    async put(card, bin) {
      const index = binIndex(bin);
      await press(
        button(reach(card), "send", `[data-bin="${index}"]`),
        index < 9 ? String(index + 1) : undefined,
      );
    },
    async move(card, step) {
      const found = reach(card);
      // In a pile of two, the ends are one step away and have no buttons of their own.
      const short = found.parentElement!.children.length === 2;
      const control = short && step === "first" ? "up" : short && step === "last" ? "down" : step;
      await press(button(found, control), `{Shift>}{${STEP_KEYS[step]}}{/Shift}`);
    },
    putAll: async (bin) => press(button(all(".mpk-pile", prompt())[binIndex(bin)]!, "moveAll")),
    groupAlike: async () => press(button(prompt(), "group")),
    undo: async () => press(button(prompt(), "undo"), "{Control>}z{/Control}"),
    reset: async () => press(button(prompt(), "reset")),
    confirm: async () => press(button(prompt(), "confirm"), "{Control>}{Enter}{/Control}"),
  };
}
