import type { Step } from "../board/commands.ts";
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
  /** Brings these cards to the front of their pile, in this order, by `Pick in order`. */
  pickInOrder: (cards: readonly string[]) => Promise<void>;
  /** Takes the first item out of a group, and leaves it just before the rest. */
  takeOne: (group: string) => Promise<void>;
  /** Answers `Where do these cards go?`. */
  chooseDestination: (onTop: boolean) => Promise<void>;
  /** Ticks or clears `Always use this order`. */
  setAlways: (always: boolean) => Promise<void>;
  groupAlike: () => Promise<void>;
  undo: () => Promise<void>;
  reset: () => Promise<void>;
  confirm: () => Promise<void>;
}

const STEP_KEYS = { first: "Home", up: "ArrowUp", down: "ArrowDown", last: "End" };

/**
 * Focuses as a player would, and waits for React to draw the result. Testing Library's user does the same around
 * its own events; `act` would not do, since a production build of React has none.
 */
async function focus(element: HTMLElement): Promise<void> {
  const scope = globalThis as { IS_REACT_ACT_ENVIRONMENT?: boolean | undefined };
  const before = scope.IS_REACT_ACT_ENVIRONMENT;
  scope.IS_REACT_ACT_ENVIRONMENT = false;
  element.focus();
  await Promise.resolve();
  scope.IS_REACT_ACT_ENVIRONMENT = before;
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
    const roots = all(".mpk-root[data-layout]");
    if (roots.length !== 1)
      throw new Error(`Expected one prompt that can be answered, and found ${roots.length}.`);
    return roots[0]!;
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

  function button(root: ParentNode, control: string, filter = ""): HTMLElement {
    const [found] = all(`[data-control="${control}"]${filter}:not([aria-disabled])`, root);
    if (!found) throw new Error(`The prompt does not offer "${control}" now.`);
    return found;
  }

  /** A row far down a long pile gets its buttons when focus reaches it. */
  async function reach(card: string): Promise<HTMLElement> {
    const found = row(card);
    await focus(button(found, "grip"));
    return found;
  }

  async function press(target: HTMLElement, keys = "{Enter}"): Promise<void> {
    if (by === "keys") await focus(target);
    await (by === "keys" ? user.keyboard(keys) : user.click(target));
  }

  return {
    shown: () => all("[data-pile]", prompt()).map(names),
    async put(card, bin) {
      const index = binIndex(bin);
      await press(
        button(await reach(card), "send", `[data-bin="${index}"]`),
        index < 9 ? String(index + 1) : undefined,
      );
    },
    async move(card, step) {
      const found = await reach(card);
      // In a pile of two, the ends are one step away and have no buttons of their own.
      const short = found.parentElement!.children.length === 2;
      const control = short && step === "first" ? "up" : short && step === "last" ? "down" : step;
      await press(button(found, control), `{Shift>}{${STEP_KEYS[step]}}{/Shift}`);
    },
    putAll: async (bin) => press(button(all(".mpk-pile", prompt())[binIndex(bin)]!, "moveAll")),
    async pickInOrder(cards) {
      const toggle = button(prompt(), "pickInOrder");
      if (toggle.getAttribute("aria-pressed") !== "true") await press(toggle);
      for (const card of cards) await press(button(row(card), "grip"));
      await press(toggle);
    },
    async takeOne(group) {
      await press(button(await reach(group), "takeOne"));
      await press(button(prompt().querySelector("[data-held]")!, "grip"));
    },
    chooseDestination: async (onTop) => press(button(prompt(), onTop ? "onTop" : "elsewhere"), " "),
    async setAlways(always) {
      const box = button(prompt(), "always") as HTMLInputElement;
      if (box.checked !== always) await press(box, " ");
    },
    groupAlike: async () => press(button(prompt(), "group")),
    undo: async () => press(button(prompt(), "undo"), "{Control>}z{/Control}"),
    reset: async () => press(button(prompt(), "reset")),
    async confirm() {
      if (prompt().querySelector(".mpk-question") && !prompt().querySelector(".mpk-question :checked")) {
        throw new Error("The prompt asks where these cards go. Call chooseDestination(onTop) first.");
      }
      await press(button(prompt(), "confirm"), "{Control>}{Enter}{/Control}");
    },
  };
}
