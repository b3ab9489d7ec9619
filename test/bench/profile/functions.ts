import { SourceMap } from "node:module";
import type { CDPSession } from "playwright";

const INTERVAL_MS = 0.2;
const NOT_SCRIPT = new Set(["(idle)", "(program)", "(root)"]);
const maps = new Map<string, Promise<SourceMap>>();

async function fetchMap(url: string): Promise<SourceMap> {
  return new SourceMap(await (await fetch(`${url}.map`)).json());
}

/** The file and line that a place in a chunk came from. */
async function findSource(url: string, line: number, column: number): Promise<string> {
  if (!url.endsWith(".js")) return "built in";
  if (!maps.has(url)) maps.set(url, fetchMap(url));
  const entry = (await maps.get(url)!).findEntry(line, column);
  if (!("originalSource" in entry)) return "the bundler's";
  return `${entry.originalSource.replace(/^(.*node_modules\/|(\.\.\/)*)/, "")}:${entry.originalLine + 1}`;
}

/** Starts sampling the stack. The function returned stops it, and gives each function's self time in ms. */
export async function sampleFunctions(cdp: CDPSession): Promise<() => Promise<[string, number][]>> {
  await cdp.send("Profiler.enable");
  await cdp.send("Profiler.setSamplingInterval", { interval: INTERVAL_MS * 1000 });
  await cdp.send("Profiler.start");
  return async () => {
    const { nodes, samples = [], timeDeltas = [] } = (await cdp.send("Profiler.stop")).profile;
    const times = new Map<number, number>();
    for (const [index, id] of samples.entries()) {
      times.set(id, (times.get(id) ?? 0) + (timeDeltas[index + 1] ?? 0) / 1000);
    }
    return Promise.all(
      nodes
        .filter(({ id, callFrame }) => times.has(id) && !NOT_SCRIPT.has(callFrame.functionName))
        .map(
          async ({
            id,
            callFrame: { functionName, url, lineNumber, columnNumber },
          }): Promise<[string, number]> => {
            const source = await findSource(url, lineNumber, columnNumber);
            return [`${functionName || "(anonymous)"} (${source})`, times.get(id)!];
          },
        ),
    );
  };
}
