import type { Browser } from "playwright";
import { items, printTable } from "../markdown.ts";
import { Samples } from "../samples.ts";
import type { Run } from "../suites/suite.ts";
import { sampleFunctions } from "./functions.ts";
import { CATEGORIES, KIND_NAMES, sumTrace } from "./trace.ts";

const TOP = 12;

/** A meter that traces and samples each phase, and the report of all that it saw. */
export function createProfiler(browser: Browser): { meter: Run["meter"]; print: () => void } {
  const phases = new Map<string, { kinds: Samples; functions: Map<string, number> }>();
  return {
    meter: (tab, _, size) => async (name, phase) => {
      const title = `${name}, ${items(size)}`;
      const seen = phases.get(title) ?? { kinds: new Samples(), functions: new Map<string, number>() };
      phases.set(title, seen);
      const stopSampling = await sampleFunctions(tab.cdp);
      await browser.startTracing(tab.page, { categories: CATEGORIES });
      await phase();
      const totals = sumTrace(String(await browser.stopTracing()));
      for (const kind of KIND_NAMES) seen.kinds.add(kind, totals.get(kind) ?? 0);
      for (const [called, ms] of await stopSampling()) {
        seen.functions.set(called, (seen.functions.get(called) ?? 0) + ms);
      }
    },
    print() {
      printTable(
        "Trace events: main-thread CPU in ms, with the profiler's overhead",
        ["", ...KIND_NAMES],
        [...phases].map(([title, { kinds }]) => [title, ...KIND_NAMES.map((kind) => kinds.median(kind))]),
      );
      for (const [title, { kinds, functions }] of phases) {
        const rounds = kinds.of(KIND_NAMES[0]!).length;
        const top = [...functions].sort(([, a], [, b]) => b - a).slice(0, TOP);
        printTable(
          `${title}: mean self time by the wall clock, forced layout included`,
          ["", "ms"],
          top.map(([called, ms]) => [called, ms / rounds]),
        );
      }
    },
  };
}
