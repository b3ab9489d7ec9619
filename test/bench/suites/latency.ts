import assert from "node:assert/strict";
import { drag, planDrag, render } from "../gestures.ts";
import { items, printTable, verdict } from "../markdown.ts";
import { latencyMeter, unmetered, type Meter } from "../meter.ts";
import { playScry, playTriggers } from "../plays.ts";
import { median, percentile, Samples } from "../samples.ts";
import type { Tab } from "../tab.ts";
import { eachRound, type Suite } from "./suite.ts";

const SLOWDOWN = 4;
const INPUT_TARGET = 100;
const FRAME_TARGET = 16;

async function play(tab: Tab, size: number, inputs: Samples, frames: number[]): Promise<void> {
  const meter = latencyMeter(tab, inputs);
  const exceptMoves: Meter = (name, phase) => (name === "Moves" ? unmetered : meter)(name, phase);
  const ids = await render(tab, unmetered, "Mount", "triggers", size);
  const { order, ...path } = await planDrag(tab, ids);
  await tab.cdp.send("Emulation.setCPUThrottlingRate", { rate: SLOWDOWN });

  // A frame is every task from one move to the next, timers included. A slowed thread spins when it is idle too,
  // so this is the wall time of its tasks and not its CPU time.
  const clocks: number[] = [];
  await drag(tab, exceptMoves, path, async (move) => {
    if (clocks.length === 0) clocks.push(await tab.clock("TaskDuration"));
    await move();
    clocks.push(await tab.clock("TaskDuration"));
  });
  frames.push(...clocks.slice(1).map((clock, index) => clock - clocks[index]!));
  assert.deepEqual((await tab.ask("heard")).changed, [order]);

  await tab.ask("clear");
  await playTriggers(tab, meter, await render(tab, unmetered, "Mount", "triggers", size));
  await playScry(tab, meter, await render(tab, unmetered, "Mount", "scry", size));
}

export const latencySuite: Suite = async ({ sizes = [50], rounds, withTab }) => {
  const results = new Map(sizes.map((size) => [size, { inputs: new Samples(), frames: [] as number[] }]));
  for (const { size } of eachRound("latency", rounds, sizes)) {
    const { inputs, frames } = results.get(size)!;
    await withTab("host", (tab) => play(tab, size, inputs, frames));
  }
  const line = (name: string, value: number, values: number[], target: number): (string | number)[] => [
    name,
    value,
    Math.max(...values),
    target,
    verdict(value <= target),
  ];
  return () => {
    for (const [size, { inputs, frames }] of results) {
      printTable(
        `${items(size)}, CPU slowed ${SLOWDOWN} times: median wall time from input to next paint, in ms`,
        ["", "Measured", "Worst", "Target", ""],
        [
          ...[...inputs].map(([name, values]) => line(name, median(values), values, INPUT_TARGET)),
          line("Work in a drag frame, 95th percentile", percentile(frames, 0.95), frames, FRAME_TARGET),
        ],
      );
    }
  };
};
