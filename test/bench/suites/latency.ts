import assert from "node:assert/strict";
import { drag, planDrag, render } from "../gestures.ts";
import { figure, items, printTable, verdict } from "../markdown.ts";
import { latencyMeter, unmetered, type Meter } from "../meter.ts";
import { assertPiles, playDig, playReorder, playScry, playSurveil, type Stage } from "../plays.ts";
import { namesIn, percentile, Samples } from "../samples.ts";
import type { LAYOUTS, Scene } from "../scenes.ts";
import { eachRound, type Run, type Suite } from "./suite.ts";

const SLOWDOWN = 4;
/** In ms, from an input to its paint. */
function limitFor(size: number): number {
  if (size <= 7) return 100;
  return size <= 50 ? 200 : 400;
}

type LayoutName = (typeof LAYOUTS)[number];

/** What gives each layout, and the form that the first bin must then have. */
const SETTINGS = {
  auto: { prompt: "cards", layout: "auto", form: "[data-form]" },
  cards: { prompt: "cards", layout: "cards", form: '[data-form="card"]' },
  rows: { prompt: "triggers", layout: "list", form: '[data-form="list"]' },
  renderRow: { prompt: "cards", ownRow: true, form: '[data-form="list"]' },
  fromScryfall: { prompt: "cards", scryfall: "catalogue", pictures: true, form: "[data-form]" },
} as const;

const DRAG_NAMES: Partial<Record<Scene["prompt"], string>> = {
  scry: "Scry, drag across bins",
  dig: "Dig, drag across bins",
};

interface Column {
  layout: LayoutName;
  size: number;
  inputs: Samples;
  frames: number[];
}

/** Drags the first item, and gives the work in each frame of the drag. */
async function playDrag(stage: Stage, ids: string[]): Promise<number[]> {
  const { tab, meter, scene } = stage;
  const { piles, ...path } = await planDrag(tab, scene, ids);
  const kind = DRAG_NAMES[scene.prompt] ?? "Drag";
  // A frame is every task from one move to the next, timers included. A slowed thread spins when it is idle too,
  // so this is the wall time of its tasks and not its CPU time.
  const clocks: number[] = [];
  const named: Meter = (name, phase) => meter(`${kind}: ${name.toLowerCase()}`, phase);
  await drag(tab, named, path, async (move) => {
    if (clocks.length === 0) clocks.push(await tab.clock("TaskDuration"));
    await move();
    clocks.push(await tab.clock("TaskDuration"));
  });
  await assertPiles(stage, kind, piles);
  return clocks.slice(1).map((clock, index) => clock - clocks[index]!);
}

async function measure(run: Run, { layout: name, size, inputs, frames }: Column): Promise<void> {
  const { form, prompt: reorder, ...appearance } = SETTINGS[name];
  for (const prompt of [reorder, "scry", "surveil", "dig"] as const) {
    if (run.prompts && !run.prompts.includes(prompt)) continue;
    await run.withTab("components", async (tab) => {
      const scene: Scene = { prompt, size, ...appearance };
      const meter = run.profile
        ? run.meter(tab, inputs, `${name}, ${items(size)}`)
        : latencyMeter(tab, inputs);
      const stage = { tab, meter, scene };
      const ids = await render(tab, unmetered, "Mount", scene);
      assert(await tab.ask("has", `${form}:has(li)`), `${items(size)} are not laid out as ${name}.`);
      if (!run.profile) await tab.cdp.send("Emulation.setCPUThrottlingRate", { rate: SLOWDOWN });
      if (prompt === "surveil") return playSurveil(stage, ids);
      frames.push(...(await playDrag(stage, ids)));
      if (prompt === "dig") return playDig(stage, ids);
      if (prompt === "scry") return playScry(stage, ids);
      return playReorder(stage, ids);
    });
  }
}

function report(columns: Column[]): void {
  const names = namesIn(columns.map(({ inputs }) => inputs));
  const misses = ({ inputs, size }: Column): number =>
    names.filter((name) => inputs.median(name) > limitFor(size)).length;
  const marked = (ms: number, size: number): string =>
    ms > limitFor(size) ? `**${figure(ms)}**` : figure(ms);
  printTable(
    `CPU slowed ${SLOWDOWN} times: wall time from input to next paint, in ms`,
    ["", ...columns.map(({ layout, size }) => `${figure(size)}, ${layout}`)],
    [
      ...names.map((name) => [name, ...columns.map(({ inputs, size }) => marked(inputs.median(name), size))]),
      ["Work in a drag frame, 95th percentile", ...columns.map(({ frames }) => percentile(frames, 0.95))],
      ["Limit", ...columns.map(({ size }) => limitFor(size))],
      ["Inputs over it", ...columns.map((column) => `${misses(column)} of ${column.inputs.size}`)],
      ["Target", ...columns.map((column) => (column.inputs.size > 0 ? verdict(misses(column) === 0) : ""))],
    ],
  );
}

export const latencySuite: Suite = async (run) => {
  const columns = (run.sizes ?? [3, 7, 50, 250]).flatMap((size) =>
    run.layouts.map((layout): Column => ({ layout, size, inputs: new Samples(), frames: [] })),
  );
  for (const [column] of eachRound("latency", run.rounds, columns)) await measure(run, column);
  return () => report(columns);
};
