import type { Meter } from "./meter.ts";
import type { Point } from "./mouse.ts";
import type { Tab } from "./tab.ts";

export const MOVES = 30;
/** The least wait after a phase, in ms, and after a drop, whose animation takes a peer up to 550. */
const SETTLE = 100;
const SETTLE_DROP = 600;
/** Past every library's threshold for telling a drag from a click. */
const LIFT = 8;

export const row = (id: string | undefined): string => `[data-item-id="${id}"]`;

export function settle(tab: Tab): Promise<void> {
  return tab.ask("settle", SETTLE);
}

/** Renders a freshly parsed prompt, and gives its ids. */
export async function render(
  tab: Tab,
  meter: Meter,
  name: string,
  prompt: "triggers" | "scry",
  size: number,
): Promise<string[]> {
  const ids = await tab.ask("deal", prompt, size);
  await meter(name, async () => {
    await tab.ask("render");
    await settle(tab);
  });
  return ids;
}

/** Brings an element into view and rests the pointer on it. */
export async function hover(tab: Tab, selector: string): Promise<Point> {
  await tab.ask("reveal", selector);
  await settle(tab);
  const point = await tab.point(selector);
  await tab.mouse.move(point);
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

/** The first item goes to the fourth place, or the last: no library scrolls on the way there. */
export async function planDrag(tab: Tab, ids: string[]): Promise<DragPath & { order: string[] }> {
  const place = Math.min(3, ids.length - 1);
  return {
    from: await hover(tab, row(ids[0])),
    to: await tab.point(row(ids[place]), 0.7),
    order: ids.slice(1).toSpliced(place, 0, ids[0]!),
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
    await tab.ask("settle", SETTLE_DROP);
  });
}
