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

/**
 * A card is given by its name, such as `"Island"`, `"Island (B)"` or `"Soul Warden x30"`, or else by its item's id.
 * The id of an item in a group means that group, except in `arrange`. A bin is a zone or an index.
 */
export interface PromptDriver {
  /** The names in each pile, in the order shown. */
  shown: () => string[][];
  /** Makes a whole arrangement: one list for each pile, as `shown` returns. A group whose items are given by id is ungrouped. */
  arrange: (piles: readonly (readonly string[])[]) => Promise<void>;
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

/** A prompt that is out of sight never arms, so the wait for Confirm has a limit. */
const LONGEST_WAIT_MS = 3000;
const POLL_MS = 20;
/** The keys 1 to 9 send a card to a bin. */
const BINS_WITH_A_DIGIT = 9;

const all = (selector: string, root: ParentNode): HTMLElement[] => [
  ...root.querySelectorAll<HTMLElement>(selector),
];
const rowsIn = (root: ParentNode): HTMLElement[] => all(".mpk-row", root);
const nameOf = ({ dataset }: HTMLElement): string => dataset["card"] ?? "";

const comesAfter = (row: HTMLElement, other: HTMLElement): boolean =>
  Boolean(other.compareDocumentPosition(row) & row.DOCUMENT_POSITION_FOLLOWING);

/** The id of a row's item, or the ids of a group's. */
function idsOf(row: HTMLElement): string[] {
  return [row, ...all("[data-item-id]", row)].flatMap(({ dataset }) => dataset["itemId"] ?? []);
}

/**
 * Lets React draw on its own meanwhile. Testing Library's user does the same around its own events; `act` would
 * not do, since a production build of React has none.
 */
async function outsideAct(action: () => Promise<void> | void): Promise<void> {
  const scope = globalThis as { IS_REACT_ACT_ENVIRONMENT?: boolean | undefined };
  const before = scope.IS_REACT_ACT_ENVIRONMENT;
  scope.IS_REACT_ACT_ENVIRONMENT = false;
  await action();
  scope.IS_REACT_ACT_ENVIRONMENT = before;
}

const focus = (element: HTMLElement): Promise<void> => outsideAct(() => element.focus());

/** This reads `data-arming` from the root, since a host's own button may not pass that attribute on. */
function isArming(control: Element): boolean {
  return control.matches('.mpk-root[data-arming] :is([data-control="confirm"], [data-control="always"])');
}

/**
 * Waits until a control has armed. Fake timers may never run, so under them it does not wait. That is safe, because the
 * driver's clicks have no position, and such a click counts even while Confirm arms.
 */
async function waitUntilArmed(control: Element | undefined): Promise<void> {
  if (!control || !isArming(control) || !String(setTimeout).includes("[native code]")) return;
  await outsideAct(async () => {
    let isOver = false;
    const limit = setTimeout(() => {
      isOver = true;
    }, LONGEST_WAIT_MS);
    const waits = (): boolean => !isOver && control.isConnected && isArming(control);
    while (waits()) await new Promise((resume) => setTimeout(resume, POLL_MS));
    clearTimeout(limit);
  });
}

function button(root: ParentNode, control: string, filter = ""): HTMLElement {
  const found = all(`[data-control="${control}"]${filter}`, root).find(
    (each) => !each.hasAttribute("aria-disabled") || isArming(each),
  );
  if (!found) throw new Error(`The prompt does not offer "${control}" now.`);
  return found;
}

/** In a pile of two, the ends are one step away and have no buttons of their own. */
function controlFor(row: HTMLElement, step: Step): Step {
  if (row.parentElement?.children.length !== 2) return step;
  return step === "first" || step === "up" ? "up" : "down";
}

/** Focuses a row, since one that is far down a long pile has no buttons until then. */
async function reach(row: HTMLElement): Promise<HTMLElement> {
  await focus(button(row, "grip"));
  return row;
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

  const lists = (): HTMLElement[] => all("[data-pile]", prompt());

  function rowWith(id: string): HTMLElement {
    const rows = rowsIn(prompt());
    const found = rows.find((each) => idsOf(each).includes(id));
    if (!found) throw new Error(`The prompt has no "${id}". It has: ${rows.map(nameOf).join("; ")}.`);
    return found;
  }

  const rowsNamed = (name: string): HTMLElement[] => rowsIn(prompt()).filter((each) => nameOf(each) === name);
  const row = (card: string): HTMLElement => rowsNamed(card)[0] ?? rowWith(card);

  function binIndex(bin: Zone | number): number {
    const zones = lists().map(({ dataset }) => dataset["pile"]);
    const index = typeof bin === "number" ? bin : zones.indexOf(bin);
    if (zones[index] === undefined)
      throw new Error(`The prompt has no bin "${bin}". It has: ${zones.join("; ")}.`);
    return index;
  }

  /** Clicks a button, or presses `keys` on it. A button with no place of its own takes no pointer, so it gets Enter. */
  async function press(target: HTMLElement, keys = "{Enter}"): Promise<void> {
    if (by === "buttons" && !target.closest(".mpk-more")) {
      await user.click(target);
      return;
    }
    await focus(target);
    await user.keyboard(by === "keys" ? keys : "{Enter}");
  }

  /** Puts down any held card, since keys would move that card and not the focused one. */
  async function putDown(): Promise<void> {
    const [held] = all("[data-held]", prompt());
    if (held) await press(button(held, "grip"));
  }

  async function move(moved: HTMLElement, step: Step): Promise<void> {
    await putDown();
    await reach(moved);
    const control = button(moved, controlFor(moved, step));
    // In a bin of several columns, an arrow key would move the card by a whole line.
    if (moved.closest(".mpk-bin[data-across]")) await press(control);
    else await press(control, `{Shift>}{${STEP_KEYS[step]}}{/Shift}`);
  }

  /** Presses the bin's digit, which always means its end. A send button would put the card back in a hole that it left. */
  async function put(moved: HTMLElement, bin: number): Promise<void> {
    await putDown();
    const send = button(await reach(moved), "send", `[data-bin="${bin}"]`);
    const [id = ""] = idsOf(moved);
    if (bin < BINS_WITH_A_DIGIT) await user.keyboard(String(bin + 1));
    else await press(send);
    await moveToEnd(rowWith(id));
  }

  async function moveToEnd(moved: HTMLElement): Promise<void> {
    if (moved.nextElementSibling) await move(moved, "last");
  }

  /** The ids that each entry of an arrangement stands for. Two groups may have one name. */
  function readArrangement(piles: readonly (readonly string[])[]): string[][][] {
    const { length } = lists();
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

  async function arrange(piles: readonly (readonly string[])[]): Promise<void> {
    const wanted = readArrangement(piles);
    // Until picking ends, the cards do not lie in their order.
    const [picking] = all('[data-control="pickInOrder"][aria-pressed="true"]', prompt());
    if (picking) await press(picking);
    for (const [id = "", ...rest] of wanted.flat()) {
      const holder = rowWith(id);
      if (idsOf(holder).length > rest.length + 1) await press(button(await reach(holder), "ungroup"));
    }
    for (const [bin, entries] of wanted.entries()) {
      // The first cards stay for as long as they lie in order. Each of the others goes to the end in its turn.
      let lastKept: HTMLElement | undefined;
      let hasMovedOne = false;
      for (const [id = ""] of entries) {
        const next = rowWith(id);
        const isInBin = next.parentElement === lists()[bin];
        if (!hasMovedOne && isInBin && (!lastKept || comesAfter(next, lastKept))) {
          lastKept = next;
          continue;
        }
        hasMovedOne = true;
        if (isInBin) await moveToEnd(next);
        else await put(next, bin);
      }
    }
  }

  async function armedButton(control: string): Promise<HTMLElement> {
    await waitUntilArmed(all(`[data-control="${control}"]`, prompt())[0]);
    return button(prompt(), control);
  }

  return {
    shown: () => lists().map((list) => rowsIn(list).map(nameOf)),
    arrange,
    put: async (card, bin) => put(row(card), binIndex(bin)),
    move: async (card, step) => move(row(card), step),
    async putAll(bin) {
      await putDown();
      await press(button(all(".mpk-bin", prompt())[binIndex(bin)] ?? prompt(), "moveAll"));
    },
    async pickInOrder(cards) {
      const rows = cards.map(row);
      const toggle = button(prompt(), "pickInOrder");
      if (toggle.getAttribute("aria-pressed") !== "true") await press(toggle);
      // A second press would take the pick back.
      for (const each of rows) if (!each.hasAttribute("data-picked")) await press(button(each, "grip"));
      await press(toggle);
    },
    async takeOne(group) {
      await press(button(await reach(row(group)), "takeOne"));
      await putDown();
    },
    chooseDestination: async (onTop) => press(button(prompt(), onTop ? "onTop" : "elsewhere"), " "),
    async setAlways(always) {
      const box = await armedButton("always");
      if (box.matches(":checked") !== always) await press(box, " ");
    },
    groupAlike: async () => press(button(prompt(), "group")),
    undo: async () => press(button(prompt(), "undo"), "{Control>}z{/Control}"),
    reset: async () => press(button(prompt(), "reset")),
    async confirm() {
      if (prompt().querySelector(".mpk-question") && !prompt().querySelector(".mpk-question :checked")) {
        throw new Error("The prompt asks where these cards go. Call chooseDestination(onTop) first.");
      }
      if (!prompt().querySelector('[data-control="confirm"]'))
        throw new Error(
          'The prompt has no Confirm. Draw yours with PromptButton, or give it data-control="confirm".',
        );
      const objection = prompt().querySelector('[data-notice="objection"] [aria-live]')?.textContent;
      if (objection) throw new Error(`The prompt does not offer "confirm" now: ${objection}`);
      await press(await armedButton("confirm"), "{Control>}{Enter}{/Control}");
    },
  };
}
