import { existsSync } from "node:fs";
import { mkdir, writeFile } from "node:fs/promises";
import { fileURLToPath } from "node:url";
import type { TestInfo } from "@playwright/test";
import { build } from "vite";
import { alias } from "../../../vite.config.ts";
import { SITE } from "../support/builds.ts";

/** Builds the page in `folder` as players would get it, once in a run, and returns its address. */
export async function publish(name: string, folder: URL, { project }: TestInfo): Promise<string> {
  // Each run starts by emptying this folder, and a worker that is started again after a failure does not.
  const mark = `${project.outputDir}/${name}.built`;
  if (!existsSync(mark)) {
    await build({
      configFile: false,
      root: fileURLToPath(folder),
      base: `/${name}/`,
      logLevel: "error",
      resolve: { alias },
      build: { outDir: `${SITE}/${name}`, minify: false, emptyOutDir: true, reportCompressedSize: false },
    });
    await mkdir(project.outputDir, { recursive: true });
    await writeFile(mark, "");
  }
  return `/${name}/`;
}
