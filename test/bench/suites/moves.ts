// Moves across a whole pile. Each changes every rank, and a careless one puts every row into the page again.
import assert from "node:assert/strict";
import { nameOf, type Contender } from "../contenders.ts";
import { click, control, hover, press, pressKey, render, row, settle } from "../gestures.ts";
import { figure, printTable, verdict } from "../markdown.ts";
import { unmetered, type Meter } from "../meter.ts";
import { namesIn, Samples } from "../samples.ts";
import { firstToLast, hasBins, lastToFirst, titleOf, type Scene } from "../scenes.ts";
import type { Tab } from "../tab.ts";
import { eachRound, type Suite } from "./suite.ts";

const TO_THE_END = "Move the first row to the end";
const TO_THE_FRONT = "Move the last row to the front";
/** The most that a move to the front may cost, as a multiple of a move to the end. */
const LIMIT = 1.15;

interface Column {
  scene: Scene;
  samples: Samples;
}

/** A full collection costs a third of a long move. Left to the browser, it falls on the same move in every round. */
function afterCollecting(tab: Tab, meter: Meter): Meter {
  return async (name, phase) => {
    await tab.cdp.send("HeapProfiler.collectGarbage");
    await meter(name, phase);
  };
}

/** Each move starts from the engine's order, and each Undo or Reset leads back to it. */
async function play(tab: Tab, meter: Meter, ids: string[]): Promise<void> {
  async function move(moveMeter: Meter, way: typeof TO_THE_END | typeof TO_THE_FRONT): Promise<void> {
    const isToEnd = way === TO_THE_END;
    await tab.ask("focus", control("grip", row(isToEnd ? ids[0] : ids.at(-1))));
    await settle(tab);
    await moveMeter(way, () => pressKey(tab, isToEnd ? "Shift+End" : "Shift+Home"));
    assert.deepEqual(await tab.ask("shown"), [isToEnd ? firstToLast(ids) : lastToFirst(ids)], way);
  }
  async function takeBack(name: string, button: "undo" | "reset"): Promise<void> {
    await hover(tab, control(button));
    await meter(name, async () => {
      await click(tab);
      await settle(tab);
    });
    assert.deepEqual(await tab.ask("shown"), [ids], name);
  }

  await move(meter, TO_THE_END);
  await takeBack("Undo a move to the end", "undo");
  await move(meter, TO_THE_FRONT);
  await takeBack("Undo a move to the front", "undo");
  await move(unmetered, TO_THE_END);
  await takeBack("Reset after a move to the end", "reset");
  await move(unmetered, TO_THE_FRONT);
  await takeBack("Reset after a move to the front", "reset");
  if (await tab.ask("has", control("group"))) {
    await press(tab, control("group"));
    await takeBack("Reset after Group alike", "reset");
  }
}

function judge({ samples }: Column): string {
  const times = samples.median(TO_THE_FRONT) / samples.median(TO_THE_END);
  return `${times.toFixed(2)}x (${verdict(times <= LIMIT)})`;
}

function report(who: Contender, columns: Column[]): void {
  printTable(
    `${nameOf(who)}, long moves: main-thread CPU in ms`,
    ["", ...columns.map(({ scene }) => titleOf(scene))],
    [
      ...namesIn(columns.map(({ samples }) => samples)).map((name) => [
        name,
        ...columns.map(({ samples }) => figure(samples.median(name))),
      ]),
      [`To the front over to the end, at most ${LIMIT}`, ...columns.map(judge)],
    ],
  );
}

export const movesSuite: Suite = async (run) => {
  const { sizes = [50, 250], prompts = ["triggers", "cards"] as const } = run;
  const scenes = prompts
    .flatMap((prompt) => sizes.map((size): Scene => ({ prompt, size })))
    .filter((scene) => !hasBins(scene));
  const kits: Contender[] = run.against ? ["kit", "other"] : ["kit"];
  const tables = kits.map((who) => ({
    who,
    columns: scenes.map((scene): Column => ({ scene, samples: new Samples() })),
  }));

  for (const [index] of eachRound("moves", run.rounds, [...scenes.keys()])) {
    for (const { who, columns } of tables) {
      const { scene, samples } = columns[index]!;
      await run.withTab(who, async (tab) => {
        const ids = await render(tab, unmetered, "Mount", scene);
        // The first play compiles the code, and draws both ends of the pile. Whichever move came first would pay for that.
        await play(tab, unmetered, ids);
        const meter = run.meter(tab, samples, `${nameOf(who)}; ${titleOf(scene)}`);
        await play(tab, afterCollecting(tab, meter), ids);
      });
    }
  }
  return () => {
    for (const { who, columns } of tables) report(who, columns);
  };
};
