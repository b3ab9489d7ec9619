import assert from "node:assert/strict";
import { MOVES, render, settle } from "../gestures.ts";
import { unmetered, type Meter } from "../meter.ts";
import { dragAcrossBins, playScry, playTriggers } from "../plays.ts";
import type { Samples } from "../samples.ts";
import type { Tab } from "../tab.ts";
import { bySize } from "./bySize.ts";

const WHEEL = 100;
/** Fewer rows than this do not fill the viewport. */
const SCROLLS_FROM = 20;

async function heapInKb({ cdp }: Tab): Promise<number> {
  await cdp.send("HeapProfiler.collectGarbage");
  return (await cdp.send("Runtime.getHeapUsage")).usedSize / 1000;
}

/** On a page of its own: a forced collection also throws compiled code away. */
async function weigh(tab: Tab, size: number, samples: Samples): Promise<void> {
  const heap = await heapInKb(tab);
  await render(tab, unmetered, "Mount", "triggers", size);
  samples.add("Script heap of a mount, with the input (kB)", (await heapInKb(tab)) - heap);
  samples.add(
    "Elements of a mount (count)",
    await tab.page.evaluate(() => document.querySelectorAll(".mpk *").length),
  );
}

async function play(tab: Tab, meter: Meter, size: number, samples: Samples): Promise<void> {
  const rowRenders = async (): Promise<number> => (await tab.ask("heard")).rowRenders;
  const ids = await render(tab, meter, "Mount", "triggers", size);
  const mounted = await rowRenders();
  assert(mounted > 0, "Row renders are not being counted.");
  await render(tab, meter, "Equal re-render", "triggers", size);
  samples.add("Rows rendered by it (count; the target is 0)", (await rowRenders()) - mounted);

  await playTriggers(tab, meter, ids);
  await tab.ask("clear");
  await render(tab, meter, "Second mount, with a remembered order", "triggers", size);
  assert(await tab.ask("has", '[data-notice="remembered"]'), "The order was not remembered.");

  await tab.ask("clear");
  const cards = await render(tab, meter, "Scry: mount", "scry", size);
  await dragAcrossBins(tab, meter, cards);
  await playScry(tab, meter, cards);
}

async function scroll(tab: Tab, meter: Meter, size: number, name: string): Promise<void> {
  await render(tab, unmetered, "Mount", "triggers", size);
  await tab.mouse.move(await tab.point(".mpk-piles"));
  await meter(name, async () => {
    for (let turn = 0; turn < MOVES; turn++) await tab.mouse.wheel(WHEEL);
    await settle(tab);
  });
  assert((await tab.ask("scrolled")) > WHEEL, "The list did not scroll.");
}

export const restSuite = bySize(
  "rest",
  "Everything else: main-thread CPU in ms, animations included",
  async ({ withTab, meter }, size, samples) => {
    await withTab("host", (tab) => play(tab, meter(tab, samples, size), size, samples));
    await withTab("kit", (tab) => weigh(tab, size, samples));
    if (size < SCROLLS_FROM) return;
    const scrolls = {
      kit: `Scroll: ${MOVES} turns of the wheel`,
      floor: "The same over full rows, no dragging",
    };
    for (const [who, name] of Object.entries(scrolls)) {
      await withTab(who, (tab) => scroll(tab, meter(tab, samples, size), size, name));
    }
  },
);
