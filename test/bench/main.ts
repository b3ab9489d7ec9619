import { chromium } from "playwright";
import { chromiumOptions } from "../browsers.ts";
import { startBuilds } from "./build.ts";
import { cpuMeter } from "./meter.ts";
import { readOptions, roundsOf, USAGE, type Options } from "./options.ts";
import { createProfiler } from "./profile/profiler.ts";
import { printSetting } from "./setting.ts";
import { dragSuite } from "./suites/drag.ts";
import { latencySuite } from "./suites/latency.ts";
import { nodeSuite } from "./suites/node.ts";
import { restSuite } from "./suites/rest.ts";
import { openTabs } from "./tab.ts";

const SUITES = { drag: dragSuite, latency: latencySuite, rest: restSuite, node: nodeSuite };

/** Tables go to standard output as Markdown, and progress to standard error. */
async function measure(options: Options): Promise<void> {
  const browser = await chromium.launch(chromiumOptions);
  const builds = await startBuilds();
  try {
    const withTab = openTabs(browser, await builds.servePages(!options.profile));
    const profiler = options.profile ? createProfiler(browser) : undefined;
    for (const name of options.suites) {
      const print = await SUITES[name]({
        ...options,
        rounds: roundsOf(name, options),
        withTab,
        builds,
        meter: profiler?.meter ?? cpuMeter,
      });
      if (!profiler) print();
    }
    profiler?.print();
    printSetting(options, browser.version());
  } finally {
    await browser.close();
    await builds.remove();
  }
}

export async function main(args: string[]): Promise<void> {
  let options: Options;
  try {
    options = readOptions(args);
  } catch (error) {
    process.exitCode = 2;
    return console.error(`${(error as Error).message}\n\n${USAGE}`);
  }
  return options.help ? console.log(USAGE) : measure(options);
}
