import { existsSync } from "node:fs";
import { mkdir, mkdtemp, rm } from "node:fs/promises";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import react from "@vitejs/plugin-react";
import { build, preview, type InlineConfig } from "vite";
import { alias } from "../../vite.config.ts";

const here = (path: string): string => fileURLToPath(new URL(path, import.meta.url));

export interface Builds {
  /** Builds the pages and serves them. Each contender is a chunk of its own, and a page loads only one. */
  servePages: (minify: boolean) => Promise<string>;
  /** Builds a script of `node/` once, and gives the path to run. */
  buildScript: (name: string) => Promise<string>;
  remove: () => Promise<void>;
}

/** Each run builds into a folder of its own, so that two can run at once. */
export async function startBuilds(): Promise<Builds> {
  await mkdir(here("../../.cache"), { recursive: true });
  const folder = await mkdtemp(here("../../.cache/bench-"));
  const stops = [() => rm(folder, { recursive: true })];
  const common: InlineConfig = {
    configFile: false,
    logLevel: "error",
    plugins: [react()],
    resolve: { alias },
  };
  // Vite's module runner has set this to "development", which a build would hand on to React.
  process.env["NODE_ENV"] = "production";
  return {
    async servePages(minify) {
      const outDir = join(folder, "page");
      const config = { ...common, root: here("page"), build: { minify, sourcemap: !minify, outDir } };
      await build(config);
      const server = await preview({ ...config, preview: { host: "127.0.0.1", port: 0 } });
      stops.unshift(() => server.close());
      return server.resolvedUrls!.local[0]!;
    },
    async buildScript(name) {
      const outDir = join(folder, name);
      const script = join(outDir, `${name}.js`);
      const ssr = here(`node/${name}.tsx`);
      if (!existsSync(script)) await build({ ...common, root: here("../.."), build: { ssr, outDir } });
      return script;
    },
    async remove() {
      for (const stop of stops) await stop();
    },
  };
}
