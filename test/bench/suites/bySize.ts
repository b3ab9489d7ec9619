import { items, printTable } from "../markdown.ts";
import { Samples } from "../samples.ts";
import { eachRound, type Run, type Suite } from "./suite.ts";

/** A suite whose table has a column for each size, and a row for whatever `measure` records. */
export function bySize(
  name: string,
  title: string,
  measure: (run: Run, size: number, samples: Samples) => Promise<void>,
): Suite {
  return async (run) => {
    const { sizes = [3, 50, 1000] } = run;
    const results = new Map(sizes.map((size) => [size, new Samples()]));
    for (const { size } of eachRound(name, run.rounds, sizes)) await measure(run, size, results.get(size)!);
    const columns = [...results.values()];
    const rows = new Set(columns.flatMap((samples) => [...samples.keys()]));
    return () =>
      printTable(
        title,
        ["", ...[...results.keys()].map(items)],
        [...rows].map((row) => [row, ...columns.map((samples) => samples.median(row))]),
      );
  };
}
