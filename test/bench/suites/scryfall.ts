import { execFile } from "node:child_process";
import { promisify } from "node:util";
import { figure, printTable } from "../markdown.ts";
import { namesIn, Samples } from "../samples.ts";
import { eachRound, type Suite } from "./suite.ts";

/** From a deck to Scryfall's bulk file. */
const SIZES = [100, 1000, 10_000, 100_000];

export const scryfallSuite: Suite = async (run) => {
  const columns = (run.sizes ?? SIZES).map((size) => ({ size, samples: new Samples() }));
  const script = await run.builds.buildScript("scryfall");
  for (const [{ size, samples }] of eachRound("scryfall", run.rounds, columns)) {
    const { stdout } = await promisify(execFile)(process.execPath, [script, String(size)]);
    for (const line of stdout.trim().split("\n")) samples.add(...(JSON.parse(line) as [string, number]));
  }
  return () =>
    printTable(
      "fromScryfall: CPU of the process in Node",
      ["", ...columns.map(({ size }) => `${figure(size)} cards`)],
      namesIn(columns.map(({ samples }) => samples)).map((name) => [
        name,
        ...columns.map(({ samples }) => samples.median(name)),
      ]),
    );
};
