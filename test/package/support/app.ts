import { cp, readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { CHECKOUT, run } from "./run.ts";

/** Makes a Vite app, and installs the kit from `source` into it. `extras` are further packages of the host's. */
export async function createApp(folder: string, source: string, extras: string[] = []): Promise<void> {
  const { devDependencies } = JSON.parse(await readFile(join(CHECKOUT, "package.json"), "utf8")) as {
    devDependencies: Record<string, string>;
  };
  const pinned = ["react", "react-dom", "vite", ...extras].map((name) => `${name}@${devDependencies[name]}`);
  await cp(join(CHECKOUT, "test/package/app"), folder, { recursive: true });
  await writeFile(join(folder, "package.json"), JSON.stringify({ private: true, type: "module" }));
  await run(folder, "npm", "install", "--prefer-offline", "--no-audit", "--no-fund", source, ...pinned);
  await run(folder, "npx", "--no", "vite", "build");
}
