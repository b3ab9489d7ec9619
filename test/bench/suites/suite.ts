import type { Builds } from "../build.ts";
import type { Meter } from "../meter.ts";
import type { Options } from "../options.ts";
import type { Samples } from "../samples.ts";
import type { Tab, WithTab } from "../tab.ts";

export interface Run extends Options {
  rounds: number;
  withTab: WithTab;
  builds: Builds;
  /** The meter for CPU time, or the profiler in its place. */
  meter: (tab: Tab, samples: Samples, subject: string) => Meter;
}

/** Measures, and returns what prints its tables. */
export type Suite = (run: Run) => Promise<() => void>;

/** Every case in each round, so that a slow spell of the machine is spread over all. */
export function* eachRound<Case>(
  name: string,
  rounds: number,
  cases: Case[],
): Generator<[Case, round: number]> {
  for (let round = 0; round < rounds; round++) {
    console.error(`${name}: round ${round + 1} of ${rounds}`);
    for (const each of cases) yield [each, round];
  }
}
