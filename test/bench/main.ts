import { chromium } from "playwright";
import { wholeChromiumOptions } from "../browsers.ts";
import { startBuilds } from "./build.ts";
import { cpuMeter } from "./meter.ts";
import { readOptions, roundsOf, USAGE, type Options } from "./options.ts";
import { createProfiler } from "./profile/profiler.ts";
import { printSetting } from "./setting.ts";
import { headlineSuite, peersSuite, upwardSuite } from "./suites/headline.ts";
import { interfacesSuite } from "./suites/interfaces.ts";
import { latencySuite } from "./suites/latency.ts";
import { movesSuite } from "./suites/moves.ts";
import { scalingSuite } from "./suites/scaling.ts";
import { scryfallSuite } from "./suites/scryfall.ts";
import { openTabs } from "./tab.ts";

const SUITES = {
  headline: headlineSuite,
  peers: peersSuite,
  upward: upwardSuite,
  moves: movesSuite,
  latency: latencySuite,
  interfaces: interfacesSuite,
  scaling: scalingSuite,
  scryfall: scryfallSuite,
};

/** Tables go to standard output as Markdown, and progress to standard error. */
async function measure(options: Options): Promise<void> {
  const browser = await chromium.launch(wholeChromiumOptions);
  const builds = await startBuilds();
  try {
    const minify = !options.profile;
    const withTab = openTabs(browser, {
      own: await builds.servePages(minify),
      other: options.against && (await builds.servePages(minify, options.against)),
    });
    const profiler = options.profile ? createProfiler(browser, options) : undefined;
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
