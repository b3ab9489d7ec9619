import type { Meter } from "../meter.ts";

/** The number of items, which the runner passes to each script. */
export const size = Number(process.argv[2]);

/** Hands a figure to the runner, as a line of JSON. */
export function record(name: string, value: number): void {
  console.log(JSON.stringify([name, value]));
}

/** Node 20 has no clock for one thread, so this includes V8's compiler and collector threads. */
export const recordCpu: Meter = async (name, phase) => {
  const before = process.cpuUsage();
  await phase();
  const { user, system } = process.cpuUsage(before);
  record(name, (user + system) / 1000);
};
