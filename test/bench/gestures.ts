import assert from "node:assert/strict";
import type { Meter } from "./meter.ts";
import type { Point } from "./mouse.ts";
import type { Geometry } from "./page/geometry.ts";
import { hasBins, type Scene } from "./scenes.ts";
import type { Tab } from "./tab.ts";

export const MOVES = 30;
/** The least wait after a phase, in ms. */
const SETTLE = 40;
/** Past every library's threshold for telling a drag from a click. */
const LIFT = 8;
const WHEEL = 100;
const PAST_THE_MIDDLE = 0.6;
const EMPTY_BIN = "[data-pile]:not(:has(li))";

export const row = (id: string | undefined): string => `[data-item-id="${id}"]`;
export const control = (name: string, within = ""): string => `${within} [data-control="${name}"]`;

export function settle(tab: Tab): Promise<void> {
  return tab.ask("settle", SETTLE);
}

/** Renders the prompt that was dealt, and waits for all that this sets off. */
export async function show(tab: Tab): Promise<void> {
  await tab.ask("render");
  await tab.ask("armed");
  await settle(tab);
}

/** Renders a freshly parsed prompt, and gives its ids. */
export async function render(
  tab: Tab,
  meter: Meter,
  name: string,
  scene: Scene,
  geometry?: Geometry,
): Promise<string[]> {
  const ids = await tab.ask("deal", scene, geometry);
  await meter(name, () => show(tab));
  return ids;
}

/** Brings an element into view and rests the pointer on it. */
export async function hover(tab: Tab, selector: string): Promise<Point> {
  await tab.ask("reveal", selector);
  // A row that has just come into view is drawn in full a frame later.
  await tab.ask("settle", 0);
  const point = await tab.ask("spot", selector);
  await tab.mouse.move(point);
  await settle(tab);
  return point;
}

export async function click({ mouse }: Tab): Promise<void> {
  await mouse.press();
  await mouse.release();
}

export interface DragPath {
  from: Point;
  to: Point;
}

/**
 * In a scry the first card goes to the empty bin. Otherwise it goes to the fourth place, or the last, and no
 * library scrolls on the way there. `piles` is the outcome.
 */
export async function planDrag(
  tab: Tab,
  scene: Scene,
  [first, ...rest]: string[],
): Promise<DragPath & { piles: string[][] }> {
  const from = await hover(tab, row(first));
  if (hasBins(scene)) return { from, to: await tab.point(EMPTY_BIN), piles: [rest, [first!]] };
  const place = Math.min(3, rest.length);
  return {
    from,
    to: await tab.point(row(rest[place - 1]), PAST_THE_MIDDLE),
    piles: [rest.toSpliced(place, 0, first!)],
  };
}

/** Drags from where the pointer rests. `eachMove` wraps every one of the moves. */
export async function drag(
  tab: Tab,
  meter: Meter,
  { from, to }: DragPath,
  eachMove = (move: () => Promise<void>): Promise<void> => move(),
): Promise<void> {
  const { mouse } = tab;
  const lifted = { x: from.x, y: from.y + LIFT };
  await meter("Pick-up", async () => {
    await mouse.press();
    await mouse.move(lifted);
    await settle(tab);
  });
  await meter("Moves", async () => {
    for (let step = 1; step <= MOVES; step++) {
      const along = (axis: "x" | "y"): number => lifted[axis] + ((to[axis] - lifted[axis]) * step) / MOVES;
      await eachMove(() => mouse.move({ x: along("x"), y: along("y") }));
    }
    // dnd-kit drops where it last rendered, so the hand rests before it lets go.
    await settle(tab);
  });
  await meter("Drop", async () => {
    await mouse.release();
    await settle(tab);
  });
}

/** Brings the pointer to a row's button. One with no place of its own is found in the row's look. */
export async function hoverRowButton(tab: Tab, within: string, name: string): Promise<void> {
  // A look stays open after a step of one place, and may lie over this row.
  if (await tab.ask("has", ".mpk-look")) await press(tab, control("close"));
  const isOnlyInLook = await tab.ask("has", control(name, `${within} > .mpk-more`));
  if (isOnlyInLook) await press(tab, within);
  await hover(tab, control(name, isOnlyInLook ? ".mpk-look" : within));
}

export async function press(tab: Tab, selector: string): Promise<void> {
  await hover(tab, selector);
  await click(tab);
  await settle(tab);
}

/** Turns the wheel over the first pile, once a frame. */
export async function scroll(tab: Tab, meter: Meter, name: string): Promise<void> {
  await hover(tab, "[data-item-id]");
  await meter(name, async () => {
    for (let turn = 0; turn < MOVES; turn++) await tab.mouse.wheel(WHEEL);
    await settle(tab);
  });
  assert(
    (await tab.ask("scrolled")) > 0 || !(await tab.ask("has", "[data-more]")),
    "The pile did not scroll.",
  );
}
