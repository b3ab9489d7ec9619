import { readFileSync } from "node:fs";
import { arch, availableParallelism, cpus, loadavg, totalmem, type } from "node:os";
import { PACKAGES } from "./contenders.ts";
import { roundsOf, type Options } from "./options.ts";
import { VIEWPORT } from "./tab.ts";

function withVersion(name: string): string {
  const manifest = readFileSync(new URL(`../../node_modules/${name}/package.json`, import.meta.url), "utf8");
  return `${name} ${(JSON.parse(manifest) as { version: string }).version}`;
}

/** Prints what the figures depend on. */
export function printSetting(options: Options, chromium: string): void {
  const { suites, warm, against } = options;
  const rounds = suites.map((suite) => `${roundsOf(suite, options)} of ${suite}`).join(", ");
  const load = loadavg().map((average) => average.toFixed(1));
  console.log(`
### Setting

- Rounds: ${rounds}; each in a new process${warm ? ", which for the comparisons has played once" : ""}. Figures are medians unless stated.
- Packages: ${[...PACKAGES].map(withVersion).join(", ")}.
- Headless Chromium ${chromium} at ${VIEWPORT.width} x ${VIEWPORT.height}; Node ${process.versions.node}.
- ${type()} ${arch()}, ${availableParallelism()} cores (model: ${cpus()[0]?.model}), ${Math.round(totalmem() / 2 ** 30)} GiB; load averages ${load.join(", ")}.`);
  if (against) console.log(`- The other commit: ${against}.`);
}
