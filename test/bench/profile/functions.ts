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
  if (url.includes("rolldown-runtime")) return "the bundler's";
  if (!maps.has(url)) maps.set(url, fetchMap(url));
  const entry = (await maps.get(url)!).findEntry(line, column);
  if (!("originalSource" in entry)) return "the bundler's";
  return `${entry.originalSource.replace(/^(.*node_modules\/|(\.\.\/)*)/, "")}:${entry.originalLine + 1}`;
}

/** Milliseconds by function: in its own code, and with all that it called. */
export type Times = Record<"self" | "total", Map<string, number>>;

function addTime(times: Map<string, number>, name: string, ms: number): void {
  times.set(name, (times.get(name) ?? 0) + ms);
}

/** Starts sampling the stack. The function returned stops it, and adds what it saw to `times`. */
export async function sampleFunctions(cdp: CDPSession): Promise<(times: Times) => Promise<void>> {
  await cdp.send("Profiler.enable");
  await cdp.send("Profiler.setSamplingInterval", { interval: INTERVAL_MS * 1000 });
  await cdp.send("Profiler.start");
  return async ({ self, total }) => {
    const { nodes, samples = [], timeDeltas = [] } = (await cdp.send("Profiler.stop")).profile;
    const names = new Map<number, string>();
    const callers = new Map<number, number>();
    for (const { id, callFrame, children = [] } of nodes) {
      const { functionName, url, lineNumber, columnNumber } = callFrame;
      if (NOT_SCRIPT.has(functionName)) continue;
      names.set(id, `${functionName || "(anonymous)"} (${await findSource(url, lineNumber, columnNumber)})`);
      for (const child of children) callers.set(child, id);
    }
    const stackOf = (id: number | undefined): string[] =>
      id !== undefined && names.has(id) ? [names.get(id)!, ...stackOf(callers.get(id))] : [];
    for (const [index, id] of samples.entries()) {
      const ms = (timeDeltas[index + 1] ?? 0) / 1000;
      const stack = stackOf(id);
      if (stack[0]) addTime(self, stack[0], ms);
      // A function that calls itself counts once.
      for (const name of new Set(stack)) addTime(total, name, ms);
    }
  };
}
