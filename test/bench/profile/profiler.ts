import type { Browser } from "playwright";
import { printTable } from "../markdown.ts";
import type { Options } from "../options.ts";
import { Samples } from "../samples.ts";
import type { Run } from "../suites/suite.ts";
import { sampleFunctions, type Times } from "./functions.ts";
import { CATEGORIES, KIND_NAMES, sumTrace } from "./trace.ts";

const isTheKits = (called: string): boolean => called.includes("(src/");

/** A meter that traces and samples each phase, and the report of all that it saw. */
export function createProfiler(
  browser: Browser,
  { phase: wanted, top }: Options,
): { meter: Run["meter"]; print: () => void } {
  const phases = new Map<string, Times & { kinds: Samples }>();
  return {
    meter: (tab, _, subject) => async (name, phase) => {
      if (!name.toLowerCase().includes(wanted.toLowerCase())) return phase();
      const title = `${name} (${subject})`;
      const seen = phases.get(title) ?? { kinds: new Samples(), self: new Map(), total: new Map() };
      phases.set(title, seen);
      // In this order, so that the trace leaves out the cost of starting and stopping the sampler.
      const stopSampling = await sampleFunctions(tab.cdp);
      await browser.startTracing(tab.page, { categories: CATEGORIES });
      await phase();
      const totals = sumTrace(String(await browser.stopTracing()));
      await stopSampling(seen);
      for (const kind of KIND_NAMES) seen.kinds.add(kind, totals.get(kind) ?? 0);
    },
    print() {
      printTable(
        "Trace events: main-thread CPU in ms, with the profiler's overhead",
        ["", ...KIND_NAMES],
        [...phases].map(([title, { kinds }]) => [title, ...KIND_NAMES.map((kind) => kinds.median(kind))]),
      );
      for (const [title, { kinds, self, total }] of phases) {
        const rounds = kinds.of(KIND_NAMES[0]!).length;
        const printTop = (which: string, times: [string, number][]): void =>
          printTable(
            `${title}: ${which}; mean ms by the wall clock, forced layout included`,
            ["", "Self", "Total"],
            times
              .sort(([, a], [, b]) => b - a)
              .slice(0, top)
              .map(([called]) => [called, (self.get(called) ?? 0) / rounds, total.get(called)! / rounds]),
          );
        printTop("by self time", [...self]);
        // React's own frames would otherwise fill this list.
        printTop(
          "the kit's functions by total time",
          [...total].filter(([called]) => isTheKits(called)),
        );
      }
    },
  };
}
