import type { CDPSession } from "playwright";

const INTERVAL_MS = 0.2;
const NOT_SCRIPT = new Set(["(idle)", "(program)", "(root)"]);
const chunks = new Map<string, Promise<string[]>>();

/** The module that a line of a chunk came from, by the comment that the bundler puts before each. */
async function findModule(url: string, line: number): Promise<string> {
  if (!url.endsWith(".js")) return "built in";
  if (!chunks.has(url)) {
    chunks.set(
      url,
      fetch(url).then(async (response) => (await response.text()).split("\n")),
    );
  }
  const lines = await chunks.get(url)!;
  const region = lines.findLast((text, index) => index <= line && text.startsWith("//#region"));
  return region?.replace(/^\/\/#region (.*node_modules\/|(\.\.\/)*)/, "") ?? url;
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
        .map(async ({ id, callFrame: { functionName, url, lineNumber } }): Promise<[string, number]> => {
          const module = await findModule(url, lineNumber);
          return [`${functionName || "(anonymous)"} (${module})`, times.get(id)!];
        }),
    );
  };
}
