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
const BEFORE_THE_MIDDLE = 0.2;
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

async function pickUp(tab: Tab, lifted: Point): Promise<void> {
  await tab.mouse.press();
  await tab.mouse.move(lifted);
  await settle(tab);
}

async function drop(tab: Tab): Promise<void> {
  await tab.mouse.release();
  await settle(tab);
}

/** The points of a straight path, one for each move. */
function pointsAlong({ from, to }: DragPath, moves: number): Point[] {
  return Array.from({ length: moves }, (_, index) => {
    const fraction = (index + 1) / moves;
    return { x: from.x + (to.x - from.x) * fraction, y: from.y + (to.y - from.y) * fraction };
  });
}

/** Drags from where the pointer rests. `eachMove` wraps every one of the moves. */
export async function drag(
  tab: Tab,
  meter: Meter,
  { from, to }: DragPath,
  eachMove = (move: () => Promise<void>): Promise<void> => move(),
): Promise<void> {
  const lifted = { x: from.x, y: from.y + LIFT };
  await meter("Pick-up", () => pickUp(tab, lifted));
  await meter("Moves", async () => {
    for (const point of pointsAlong({ from: lifted, to }, MOVES)) await eachMove(() => tab.mouse.move(point));
    // dnd-kit drops where it last rendered, so the hand rests before it lets go.
    await settle(tab);
  });
  await meter("Drop", () => drop(tab));
}

/** Rows may grow when they come into view, so one scroll need not reach the end. */
async function scrollToEnd(tab: Tab): Promise<void> {
  while (await tab.ask("scrollTo", 1)) await settle(tab);
}

/**
 * Drags the last row of a long pile to the front. The hand goes to the middle of the view, the pile scrolls to its top
 * under it, and the hand goes on to the first row. A script does the scrolling, so that it takes as many frames for
 * all: each library scrolls at a speed of its own, and a native drag takes no wheel.
 */
export async function dragUpward(tab: Tab, meter: Meter, ids: string[]): Promise<void> {
  const top = await tab.point(row(ids[0]), BEFORE_THE_MIDDLE);
  await meter("Scroll to the end", () => scrollToEnd(tab));
  const from = await hover(tab, row(ids.at(-1)));
  const lifted = { x: from.x, y: from.y - LIFT };
  const middle = { x: from.x, y: (from.y + top.y) / 2 };
  await meter("Pick-up", () => pickUp(tab, lifted));
  await meter("Moves", async () => {
    for (const point of pointsAlong({ from: lifted, to: middle }, MOVES / 2)) await tab.mouse.move(point);
    for (let framesLeft = MOVES - 1; framesLeft >= 0; framesLeft--) {
      await tab.ask("scrollTo", framesLeft / MOVES);
      await tab.ask("nextFrame");
    }
    const to = { x: from.x, y: top.y };
    for (const point of pointsAlong({ from: middle, to }, MOVES / 2)) await tab.mouse.move(point);
    await settle(tab);
  });
  await meter("Drop", () => drop(tab));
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

export async function pressKey(tab: Tab, key: string): Promise<void> {
  await tab.page.keyboard.press(key);
  await settle(tab);
}
