import type { Host } from "../contenders.ts";
import { assertAnswer } from "../features.ts";
import { MOVES, scroll } from "../gestures.ts";
import { figure, items, printTable, verdict } from "../markdown.ts";
import type { Meter } from "../meter.ts";
import { playerOf } from "../players.ts";
import { Samples } from "../samples.ts";
import { firstToLast, startOf, titleOf, type Scene } from "../scenes.ts";
import type { Tab } from "../tab.ts";
import { eachRound, type Suite } from "./suite.ts";

const HOSTS = ["components", "headless"] as const;
const SCROLL = `Scroll: ${MOVES} turns of the wheel`;
const PHASES = ["Mount", "Equal re-render", SCROLL, "Move last", "Confirm"];
const OPEN = "Script heap once open, in MB";
const PLAYED = "Script heap after Confirm";
const INPUT = "Of which the prompt as it was sent";
/** In MB, as in `test/browser/footprint.spec.ts`. */
const HEAP_LIMIT = 25;

interface Column {
  scene: Scene;
  samples: Samples;
}

async function heapInMb({ cdp }: Tab): Promise<number> {
  await cdp.send("HeapProfiler.collectGarbage");
  return (await cdp.send("Runtime.getHeapUsage")).usedSize / 1e6;
}

async function weigh(tab: Tab, host: Host, { scene, samples }: Column): Promise<void> {
  const player = playerOf(tab, host);
  const empty = await heapInMb(tab);
  await player.deal(scene);
  await player.render();
  samples.add(OPEN, (await heapInMb(tab)) - empty);
}

/** A forced collection also throws compiled code away, so there is none between the timed phases. */
async function play(tab: Tab, meter: Meter, host: Host, { scene, samples }: Column): Promise<void> {
  const player = playerOf(tab, host);
  const empty = await heapInMb(tab);
  const ids = await player.deal(scene);
  samples.add(INPUT, (await heapInMb(tab)) - empty);
  await meter("Mount", player.render);
  if (host !== "headless") await scroll(tab, meter, SCROLL);
  await meter("Move last", () => player.moveLast(ids[0]!));
  await meter("Confirm", player.confirm);
  await assertAnswer(player, scene, startOf(scene, firstToLast(ids)));
  samples.add(PLAYED, (await heapInMb(tab)) - empty);
  await player.deal(scene);
  await meter("Equal re-render", player.render);
}

/** Over the items added since the column before, so that the fixed cost hides nothing. A linear cost keeps it level. */
function withCostPerItem(columns: Column[], phase: string): string[] {
  return columns.map(({ scene, samples }, index) => {
    const ms = samples.median(phase);
    const before = columns[index - 1];
    const each = before && (ms - before.samples.median(phase)) / (scene.size - before.scene.size);
    return figure(ms) + (each === undefined ? "" : ` (${figure(each * 1000)})`);
  });
}

export const scalingSuite: Suite = async (run) => {
  const { sizes = [300, 1500, 5000], prompts = ["cards", "triggers", "scry"] as const } = run;
  const tables = HOSTS.filter((host) => run.interfaces.includes(host)).flatMap((host) =>
    prompts.map((prompt) => ({
      host,
      prompt,
      columns: sizes.map((size): Column => ({ scene: { prompt, size }, samples: new Samples() })),
    })),
  );
  for (const [{ host, columns }] of eachRound("scaling", run.rounds, tables)) {
    for (const column of columns) {
      const subject = `${host}, ${titleOf(column.scene)}`;
      await run.withTab(host, (tab) => play(tab, run.meter(tab, column.samples, subject), host, column));
      await run.withTab(host, (tab) => weigh(tab, host, column));
    }
  }
  return () => {
    for (const { host, prompt, columns } of tables) {
      printTable(
        `Scaling of ${prompt}, by ${host}: main-thread CPU in ms (and µs for each further item)`,
        ["", ...sizes.map(items)],
        [
          ...PHASES.filter((phase) => columns[0]!.samples.has(phase)).map((phase) => [
            phase,
            ...withCostPerItem(columns, phase),
          ]),
          ...[OPEN, PLAYED, INPUT].map((name) => [
            name,
            ...columns.map(({ samples }) => samples.median(name)),
          ]),
          ...Object.entries({ "once open": OPEN, "after Confirm": PLAYED }).map(([when, name]) => [
            `Within ${HEAP_LIMIT} MB ${when}`,
            ...columns.map(({ samples }) => verdict(samples.median(name) <= HEAP_LIMIT)),
          ]),
        ],
      );
    }
  };
};
