import { execFile } from "node:child_process";
import { promisify } from "node:util";
import { bySize } from "./bySize.ts";

/** A server runs React's production build, and a host's tests its development build. */
const SCRIPTS = { server: "production", jsdom: "test" };

export const nodeSuite = bySize(
  "node",
  "In Node: CPU of the process in ms",
  async ({ builds }, size, samples) => {
    for (const [name, NODE_ENV] of Object.entries(SCRIPTS)) {
      const { stdout } = await promisify(execFile)(
        process.execPath,
        [await builds.buildScript(name), String(size)],
        {
          env: { ...process.env, NODE_ENV },
        },
      );
      for (const line of stdout.trim().split("\n")) samples.add(...(JSON.parse(line) as [string, number]));
    }
  },
);
