import type { Samples } from "./samples.ts";
import type { Tab } from "./tab.ts";

/** Runs one phase of a scenario, and records something of it under `name`. */
export type Meter = (name: string, phase: () => Promise<void>) => Promise<void>;

export const unmetered: Meter = (_, phase) => phase();

/** Records the CPU time of the page's main thread, which waiting and other processes do not add to. */
export function cpuMeter(tab: Tab, samples: Samples): Meter {
  return async (name, phase) => {
    const before = await tab.clock("ThreadTime");
    await phase();
    samples.add(name, (await tab.clock("ThreadTime")) - before);
  };
}

/** Records the wall time from an input to the next paint, for the slowest input of the phase. */
export function latencyMeter(tab: Tab, samples: Samples): Meter {
  return async (name, phase) => {
    await tab.ask("startTiming");
    await phase();
    samples.add(name, await tab.ask("stopTiming"));
  };
}
