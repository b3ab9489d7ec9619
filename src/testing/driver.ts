import type { Step } from "../board/commands.ts";
import type { Zone } from "../protocol/types.ts";
import { createArrange } from "./arrange.ts";
import { button, nameOf, reach, rowsIn, waitUntilArmed } from "./dom.ts";
import { createFinder } from "./finder.ts";
import { checkHasOrder, createGestures, theBin, type User } from "./gestures.ts";

export interface DriverOptions {
  /** The element around the prompt and the host's own buttons for it, if the page has more than one prompt. Defaults to `document`. */
  within?: ParentNode;
  /** Whether to click buttons, the default, or to press keys. */
  by?: "buttons" | "keys";
}

/**
 * A card is given by its name, such as `"Island"`, `"Island (B)"` or `"Soul Warden x30"`, or else by its item's id.
 * The id of an item in a group means that group, except in `arrange`. A bin is a zone or an index.
 */
export interface PromptDriver {
  /** The names in each pile, in the order shown. */
  shown: () => string[][];
  /**
   * Makes a whole arrangement: one list for each pile, as `shown` returns. A group whose items are given by id is
   * ungrouped. For a bin with no order, the order of the list is ignored.
   */
  arrange: (piles: readonly (readonly string[])[]) => Promise<void>;
  /** Puts a card at the end of another bin. In a full bin of one, the two cards swap. */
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

/** Answers the prompt on screen as a player would, in any language. It throws where a player could not act. */
export function drivePrompt(
  user: User,
  { within = document, by = "buttons" }: DriverOptions = {},
): PromptDriver {
  const finder = createFinder(within);
  const gestures = createGestures(user, by, finder);
  const { prompt, bins, findBin, promptButton, row } = finder;
  const { press, putDown, move, put } = gestures;
  const arrange = createArrange(finder, gestures);

  /** Makes a method throw at once while no player could act. */
  function unlessLocked<Args extends unknown[]>(method: (...args: Args) => Promise<void>): typeof method {
    return async (...args) => {
      if (prompt().hasAttribute("data-frozen"))
        throw new Error("The prompt is locked: it has been answered, is disabled, or is only shown.");
      await method(...args);
    };
  }

  async function putAll(wanted: Zone | number): Promise<void> {
    const bin = findBin(wanted);
    if (!bin.querySelector('[data-control="moveAll"]'))
      throw new Error(
        `${theBin(bin)} has no "Move all". That needs several cards, and a bin that takes them all.`,
      );
    await putDown();
    await press(button(bin, "moveAll"));
  }

  async function pickInOrder(cards: readonly string[]): Promise<void> {
    const rows = cards.map(row);
    for (const each of rows) checkHasOrder(each);
    const toggle = promptButton("pickInOrder");
    if (toggle.getAttribute("aria-pressed") !== "true") await press(toggle);
    // A second press would take the pick back.
    for (const each of rows) if (!each.hasAttribute("data-picked")) await press(button(each, "grip"));
    await press(toggle);
  }

  async function takeOne(group: string): Promise<void> {
    await press(button(await reach(row(group)), "takeOne"));
    await putDown();
  }

  async function setAlways(always: boolean): Promise<void> {
    await waitUntilArmed(prompt());
    const box = promptButton("always");
    if (box.matches(":checked") !== always) await press(box, " ");
  }

  /** What holds Confirm back: a bin's `min`, or the host's `validate`. */
  function reasonToWait(): string | undefined {
    const short = bins().find((bin) => bin.hasAttribute("data-missing"));
    if (short) return `${theBin(short)} needs ${short.dataset["missing"]} more.`;
    return prompt().querySelector('[data-notice="objection"] [aria-live]')?.textContent;
  }

  async function confirm(): Promise<void> {
    if (prompt().querySelector(".mpk-question") && !prompt().querySelector(".mpk-question :checked")) {
      throw new Error("The prompt asks where these cards go. Call chooseDestination(onTop) first.");
    }
    if (!within.querySelector('[data-control="confirm"]'))
      throw new Error(
        'The prompt has no Confirm. Draw yours with PromptButton, or give it data-control="confirm".',
      );
    const reason = reasonToWait();
    if (reason) throw new Error(`The prompt does not offer "confirm" now: ${reason}`);
    await waitUntilArmed(prompt());
    await press(promptButton("confirm"), "{Control>}{Enter}{/Control}");
  }

  return {
    shown: () => bins().map((bin) => rowsIn(bin).map(nameOf)),
    arrange: unlessLocked(arrange),
    put: unlessLocked((card, bin) => put(row(card), findBin(bin))),
    putAll: unlessLocked(putAll),
    move: unlessLocked((card, step) => move(row(card), step)),
    pickInOrder: unlessLocked(pickInOrder),
    takeOne: unlessLocked(takeOne),
    chooseDestination: unlessLocked((onTop) => press(promptButton(onTop ? "onTop" : "elsewhere"), " ")),
    // The box can still be cleared after Confirm.
    setAlways,
    groupAlike: unlessLocked(() => press(promptButton("group"))),
    undo: unlessLocked(() => press(promptButton("undo"), "{Control>}z{/Control}")),
    reset: unlessLocked(() => press(promptButton("reset"))),
    confirm: unlessLocked(confirm),
  };
}
