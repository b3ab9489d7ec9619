import type { Step } from "../board/commands.ts";
import { toPiles } from "../model/piles.ts";
import { NO_RULE } from "../protocol/bins.ts";
import { findName } from "../protocol/names.ts";
import type { Zone } from "../protocol/types.ts";
import {
  all,
  binOf,
  button,
  comesAfter,
  focus,
  hasOrder,
  idsOf,
  maxOf,
  nameOf,
  reach,
  rowsIn,
  sendButton,
  waitUntilArmed,
} from "./dom.ts";
import { planMoves } from "./planMoves.ts";

/** The part of `@testing-library/user-event` that the driver uses. */
export interface User {
  click: (element: Element) => Promise<unknown>;
  keyboard: (keys: string) => Promise<unknown>;
}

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

const STEP_KEYS = { first: "Home", up: "ArrowUp", down: "ArrowDown", last: "End" };

/** The keys 1 to 9 send a card to a bin. */
const BINS_WITH_A_DIGIT = 9;

/** In a pile of two, the ends are one step away and have no buttons of their own. */
function controlFor(row: HTMLElement, step: Step): Step {
  if (row.parentElement?.children.length !== 2) return step;
  return step === "first" || step === "up" ? "up" : "down";
}

/** The start of a message about a bin. */
function theBin(bin: HTMLElement): string {
  return `The bin "${bin.dataset["zone"]}"`;
}

function checkHasOrder(row: HTMLElement): void {
  if (!hasOrder(row)) throw new Error(`${theBin(binOf(row))} has no order.`);
}

/** Answers the prompt on screen as a player would, in any language. It throws where a player could not act. */
export function drivePrompt(
  user: User,
  { within = document, by = "buttons" }: DriverOptions = {},
): PromptDriver {
  function prompt(): HTMLElement {
    const [root, ...others] = all(".mpk-root[data-layout]", within);
    if (root && others.length === 0) return root;
    throw new Error(`Expected one prompt that can be answered, and found ${root ? others.length + 1 : 0}.`);
  }

  const bins = (): HTMLElement[] => all(".mpk-bin", prompt());

  /** Makes a method throw at once while no player could act. */
  function unlessLocked<Args extends unknown[]>(method: (...args: Args) => Promise<void>): typeof method {
    return async (...args) => {
      if (prompt().hasAttribute("data-frozen"))
        throw new Error("The prompt is locked: it has been answered, is disabled, or is only shown.");
      await method(...args);
    };
  }

  /** Where to look for one of the prompt's own buttons. A host's may be outside the root, as in a modal's footer. */
  function scopeOf(control: string): ParentNode {
    return prompt().querySelector(`[data-control="${control}"]`) ? prompt() : within;
  }

  const promptButton = (control: string): HTMLElement => button(scopeOf(control), control);

  function rowWith(id: string): HTMLElement {
    const rows = rowsIn(prompt());
    const found = rows.find((each) => idsOf(each).includes(id));
    if (!found) throw new Error(`The prompt has no "${id}". It has: ${rows.map(nameOf).join("; ")}.`);
    return found;
  }

  const rowsNamed = (name: string): HTMLElement[] => rowsIn(prompt()).filter((each) => nameOf(each) === name);
  const row = (card: string): HTMLElement => rowsNamed(card)[0] ?? rowWith(card);

  function findBin(wanted: Zone | number): HTMLElement {
    const zones = bins().map(({ dataset }) => dataset["zone"] ?? "");
    // An exact name comes first, since two of a host's own zones may differ only in their spelling.
    const zone = zones.find((each) => each === wanted) ?? findName(zones, wanted);
    const found =
      typeof wanted === "number" ? bins()[wanted] : bins().find(({ dataset }) => dataset["zone"] === zone);
    if (!found) throw new Error(`The prompt has no bin "${wanted}". It has: ${zones.join("; ")}.`);
    return found;
  }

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

  /** The ids that each entry of an arrangement stands for. Two groups may have one name. */
  function readArrangement(piles: readonly (readonly string[])[]): string[][][] {
    const { length } = bins();
    if (!Array.isArray(piles) || piles.length !== length || !piles.every(Array.isArray))
      throw new Error(`An arrangement needs one list of cards for each pile, and the prompt has ${length}.`);
    const left = new Set(rowsIn(prompt()).flatMap(idsOf));

    function take(card: string): string[] {
      const named = rowsNamed(card).map(idsOf);
      const meant = named.length > 0 ? named : [idsOf(rowWith(card)).filter((id) => id === card)];
      const ids = meant.find((each) => each.every((id) => left.has(id)));
      if (!ids) throw new Error(`The arrangement has "${card}" twice.`);
      for (const id of ids) left.delete(id);
      return ids;
    }

    const read = piles.map((cards: readonly string[]) => cards.map(take));
    const lacking = rowsIn(prompt()).flatMap((each) => {
      const ids = idsOf(each);
      return ids.every((id) => left.has(id)) ? nameOf(each) : ids.filter((id) => left.has(id));
    });
    if (lacking.length > 0) throw new Error(`The arrangement lacks: ${lacking.join("; ")}.`);
    return read;
  }

  /** Throws if an arrangement breaks a `max` or an `accepts`. `wanted` has an id for each row of each bin. */
  async function checkAllowed(wanted: readonly string[][]): Promise<void> {
    for (const [pile, ids] of wanted.entries()) {
      const bin = findBin(pile);
      for (const each of ids.map(rowWith)) {
        if (!bin.contains(each)) await sendButtonTo(each, bin);
      }
      if (ids.length > maxOf(bin))
        throw new Error(
          `${theBin(bin)} takes at most ${maxOf(bin)}, and the arrangement gives it ${ids.length}.`,
        );
    }
  }

  /** Brings each card to its bin, where some bin has a `max`. No card is in a group then. */
  async function fillBins(wanted: readonly string[][]): Promise<void> {
    // A card's key in the plan is its index here.
    const ids = wanted.flat();
    const goals = wanted.flatMap((cards, pile) => cards.map(() => pile));
    const rules = bins().map((bin) => ({ ...NO_RULE, max: maxOf(bin), refused: new Set<number>() }));
    const keysByPile = bins().map((): number[] => []);
    for (const [key, id] of ids.entries()) {
      const card = await reach(rowWith(id));
      for (const [pile, bin] of bins().entries()) {
        if (bin.contains(card)) keysByPile[pile]?.push(key);
        else if (!sendButton(card, pile)) rules[pile]?.refused.add(key);
      }
    }
    const moves = planMoves({ rules }, toPiles(keysByPile), goals);
    if (!moves)
      throw new Error(
        "The driver finds no moves that lead to this arrangement: the bins on the way are full.",
      );
    for (const { key, pile } of moves) await put(rowWith(ids[key] ?? ""), findBin(pile));
  }

  /** Brings these rows to a bin, in this order. The first stay for as long as they lie in order, and each other goes to the end in its turn. */
  async function orderBin(bin: HTMLElement, ids: readonly string[]): Promise<void> {
    let lastKept: HTMLElement | undefined;
    let hasMovedOne = false;
    for (const id of ids) {
      const next = rowWith(id);
      const isInBin = bin.contains(next);
      if (!hasMovedOne && isInBin && (!lastKept || comesAfter(next, lastKept))) {
        lastKept = next;
        continue;
      }
      hasMovedOne = true;
      if (isInBin) await moveToEnd(next);
      else await put(next, bin);
    }
  }

  async function arrange(piles: readonly (readonly string[])[]): Promise<void> {
    const wanted = readArrangement(piles);
    const firstIds = wanted.map((entries) => entries.map(([id = ""]) => id));
    await putDown();
    await checkAllowed(firstIds);
    // Until picking ends, the cards do not lie in their order.
    const [picking] = all('[data-control="pickInOrder"][aria-pressed="true"]', prompt());
    if (picking) await press(picking);
    for (const [id = "", ...rest] of wanted.flat()) {
      const holder = rowWith(id);
      if (idsOf(holder).length > rest.length + 1) await press(button(await reach(holder), "ungroup"));
    }
    if (bins().some((bin) => maxOf(bin) < Infinity)) await fillBins(firstIds);
    for (const [pile, ids] of firstIds.entries()) await orderBin(findBin(pile), ids);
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
