import { execFileSync } from "node:child_process";
import { existsSync } from "node:fs";
import { mkdir, mkdtemp, rm } from "node:fs/promises";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import react from "@vitejs/plugin-react";
import { build, preview, type Alias, type InlineConfig } from "vite";
import { alias } from "../../vite.config.ts";

const here = (path: string): string => fileURLToPath(new URL(path, import.meta.url));

export interface Builds {
  /**
   * Builds the pages, serves them, and gives their address. Each contender is a chunk of its own, and a page loads only
   * one. With a `commit`, the kit in those pages is that commit's.
   */
  servePages: (minify: boolean, commit?: string) => Promise<string>;
  /** Builds a script of `node/` once, and gives the path to run. */
  buildScript: (name: string) => Promise<string>;
  remove: () => Promise<void>;
}

/**
 * Unpacks a commit's source into `folder`, and points the kit's entry points at it. The prompts are still built by
 * this checkout's `testing`, so that both kits get the same ones. The dependencies are this checkout's too.
 */
async function aliasToCommit(commit: string, folder: string): Promise<Alias[]> {
  await mkdir(folder);
  const archive = join(folder, "source.tar");
  execFileSync("git", ["archive", "--output", archive, commit, "src", "tsconfig.json"], {
    cwd: here("../.."),
  });
  execFileSync("tar", ["-xf", archive], { cwd: folder });
  return [
    { find: /^mtg-prompt-kit$/, replacement: join(folder, "src/index.ts") },
    { find: /^mtg-prompt-kit\/headless$/, replacement: join(folder, "src/headless/index.ts") },
    { find: /^mtg-prompt-kit\/styles\.css$/, replacement: join(folder, "src/styles.css") },
    ...alias,
  ];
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
    async servePages(minify, commit) {
      const outDir = join(folder, commit ? "other-page" : "page");
      const resolve = { alias: commit ? await aliasToCommit(commit, join(folder, "other")) : alias };
      const config = {
        ...common,
        resolve,
        root: here("page"),
        build: { minify, sourcemap: !minify, outDir },
      };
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
