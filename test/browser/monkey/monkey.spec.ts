import { deepStrictEqual } from "node:assert";
import fc from "fast-check";
import { pilesOf } from "../support/host.ts";
import { DEAF_AFTER_DRAG } from "../support/player.ts";
import { quickMouse, type Point } from "../support/pointers.ts";
import {
  FIVE_ZONES,
  numbered,
  recording,
  reorderPrompt,
  scryPrompt,
  triggerPrompt,
  uneven,
} from "../support/prompts.ts";
import { expect, test } from "../support/test.ts";
import { look, type View } from "./look.ts";

const SEED = Number(process.env["MONKEY_SEED"] ?? 1);
const ACTIONS = Number(process.env["MONKEY_ACTIONS"] ?? 2000);

const PROMPTS = [
  scryPrompt(["Island"]),
  scryPrompt(uneven(["Island", "Opt", "Island", "Ponder"])),
  scryPrompt(["Island", "Opt", "Island", "Opt", "Island"], { zones: FIVE_ZONES }),
  scryPrompt(uneven(numbered(14)), { zones: ["libraryTop", "graveyard"] }),
  reorderPrompt(uneven(numbered(5))),
  triggerPrompt("ABACABBA".split("").map((card) => ({ card, oracle: "You gain 1 life." }))),
  recording("triggers-targeting"),
];

const SCREENS = [
  { width: 1100, height: 800 },
  { width: 700, height: 500 },
  { width: 360, height: 640 },
];

const KEYS = ["ArrowUp", "ArrowDown", "ArrowLeft", "ArrowRight", "Home", "End"]
  .flatMap((key) => [key, `Shift+${key}`])
  .concat("Space", "Space", "Space", "Enter", "Escape", "Tab", "1", "2", "3", "5");

test.use({ build: "production", reducedMotion: "reduce" });

test(`after each of ${ACTIONS} random actions, every item is shown once, in the order that would be sent`, async ({
  page,
  host,
  player,
  devtools,
}) => {
  test.setTimeout(ACTIONS * 500);
  const dice = fc.sample(fc.noBias(fc.nat()), { seed: SEED, numRuns: ACTIONS * 8 });
  const pick = <Choice>(choices: readonly Choice[]): Choice => choices[dice.pop()! % choices.length]!;
  const pointer = quickMouse(devtools);
  let prompt = { ...PROMPTS[1]!, promptId: 0 };
  let view: View;

  const anywhere = (): Point => pick([...view.rows, ...view.rows, ...view.bins, { x: 2, y: 2 }]);
  const click = (at: Point): Promise<unknown> => Promise.all([pointer.press(at), pointer.release()]);
  const swap = (): Promise<void> => {
    prompt = { ...pick(PROMPTS), promptId: prompt.promptId + 1 };
    return host.show({ prompt });
  };
  const resize = (): Promise<void> => page.setViewportSize(pick(SCREENS));
  const drag = (meanwhile?: () => Promise<unknown>) => async (): Promise<void> => {
    const from = pick(view.rows) ?? anywhere();
    await Promise.all([pointer.press(from), pointer.moveTo({ x: from.x + 20, y: from.y })]);
    await meanwhile?.();
    await pointer.releaseAt(anywhere());
  };
  const clickButton = (name: RegExp) => (): Promise<unknown> =>
    click(pick(view.buttons.filter((button) => name.test(button.name))) ?? anywhere());

  /** How often each action is chosen, and what it does. */
  const actions: Record<string, [weight: number, act: () => Promise<unknown>]> = {
    drag: [10, drag()],
    "drag, cancelled": [2, drag(() => player.press("Escape"))],
    "drag, interrupted": [
      2,
      drag(() => pick([swap, resize, () => host.show({ prompt }), () => player.press(pick(KEYS))])()),
    ],
    tap: [10, () => click(anywhere())],
    button: [16, clickButton(/^(?!Confirm|Look)/)],
    grouping: [4, clickButton(/^(Group alike|Ungroup|Details)/)],
    key: [36, () => player.press(pick(KEYS))],
    undo: [6, () => player.press("Control+z")],
    confirm: [1, clickButton(/^Confirm/)],
    swap: [2, swap],
    resize: [1, resize],
  };
  const weighted = Object.entries(actions).flatMap(([name, [weight]]) => Array<string>(weight).fill(name));
  const changes = new Map<string, number>();
  let answers = 0;

  await host.open(prompt, { autoFocus: true });
  view = await page.evaluate(look, 0);
  for (let turn = 1; turn <= ACTIONS; turn++) {
    const name = pick(weighted);
    const before = view;
    await actions[name]![1]();
    view = await page.evaluate(look, name.startsWith("drag") ? DEAF_AFTER_DRAG : 0);

    // Node's assertions, since Playwright keeps a step for each of its own.
    const check = (actual: unknown, expected: unknown, rule: string): void =>
      deepStrictEqual({ [rule]: actual }, { [rule]: expected });
    const where = `seed ${SEED}, action ${turn} (${name})`;
    const { input } = prompt;
    const ids = ("items" in input ? input.items : input.cards).map(({ id }) => id);
    check(view.piles.flat().toSorted(), ids.toSorted(), `${where}: every item is there once`);
    check(view.unseen, [], `${where}: every item can be seen`);
    check(
      view.ranks.filter(({ shown, due }) => shown !== due),
      [],
      `${where}: ranks follow the order`,
    );
    check(view.leftovers, 0, `${where}: nothing is left of a drag`);
    check(pilesOf(view.pending), view.piles, `${where}: what is shown is what would be sent`);
    if (name === "drag, cancelled" && before.rows.length > 0)
      check(view.piles, before.piles, `${where}: nothing moved`);
    if (view.piles.join("|") !== before.piles.join("|")) changes.set(name, (changes.get(name) ?? 0) + 1);

    if (view.replies.length > 0) {
      check(view.replies.map(pilesOf), [view.piles], `${where}: what is shown is what was sent, once`);
      answers++;
      await swap();
      view = await page.evaluate(look, 0);
    }
  }

  // A monkey that missed everything would pass all the checks above.
  for (const name of ["drag", "tap", "button", "grouping", "key", "undo"]) {
    expect(changes.get(name) ?? 0, `arrangements changed by ${name}`).toBeGreaterThan(0);
  }
  expect([...changes.values()].reduce((sum, count) => sum + count)).toBeGreaterThan(ACTIONS / 5);
  expect(answers).toBeGreaterThan(0);
});
