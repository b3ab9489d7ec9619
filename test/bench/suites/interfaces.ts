import { execFile } from "node:child_process";
import { promisify } from "node:util";
import { playFeatures } from "../features.ts";
import { items, printTable } from "../markdown.ts";
import { playerOf } from "../players.ts";
import { namesIn, Samples } from "../samples.ts";
import { eachRound, type Run, type Suite } from "./suite.ts";

/** No other suite has these sizes, so that tuning to one does not flatter this one. */
const SIZES = [11, 170];

/** A server runs React's production build, and a host's tests its development build. */
const MODES = { server: "production", jsdom: "test" };

async function measure(
  run: Run,
  through: Run["interfaces"][number],
  size: number,
  samples: Samples,
): Promise<void> {
  if (through !== "server" && through !== "jsdom") {
    return run.withTab(through, (tab) =>
      playFeatures(playerOf(tab, through), run.meter(tab, samples, `${through}, ${items(size)}`), size),
    );
  }
  if (run.profile) return;
  const script = await run.builds.buildScript(through);
  const env = { ...process.env, NODE_ENV: MODES[through] };
  const { stdout } = await promisify(execFile)(process.execPath, [script, String(size)], { env });
  for (const line of stdout.trim().split("\n")) samples.add(...(JSON.parse(line) as [string, number]));
}

export const interfacesSuite: Suite = async (run) => {
  const tables = (run.sizes ?? SIZES).map((size) => ({
    size,
    columns: run.interfaces.map(() => new Samples()),
  }));
  for (const [{ size, columns }] of eachRound("interfaces", run.rounds, tables)) {
    for (const [column, through] of run.interfaces.entries())
      await measure(run, through, size, columns[column]!);
  }
  return () => {
    for (const { size, columns } of tables) {
      printTable(
        `Features at ${items(size)}: CPU in ms, of the main thread in a browser and of the process in Node`,
        ["", ...run.interfaces],
        namesIn(columns).map((name) => [name, ...columns.map((samples) => samples.median(name))]),
      );
    }
  };
};
