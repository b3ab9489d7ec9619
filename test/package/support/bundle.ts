import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { build, type Rolldown } from "vite";
import { places } from "./places.ts";

export interface Bundle {
  /** Minified and gzipped, in bytes. */
  script: number;
  css: number;
  /** The script, minified. */
  code: string;
  /** Every module that was imported, React's included, whether or not any of its code was kept. */
  modules: string[];
}

function gzipped(files: (string | Uint8Array)[]): number {
  return files.reduce((bytes, file) => bytes + gzipSync(file).length, 0);
}

/** Bundles `source` as a host's production build would, with everything but React. */
export async function bundle(name: string, source: string): Promise<Bundle> {
  const root = places.tarballApp();
  const input = join(root, `${name}.js`);
  await writeFile(input, source);
  const modules: string[] = [];
  const { output } = (await build({
    root,
    configFile: false,
    logLevel: "error",
    plugins: [
      {
        name: "list-modules",
        moduleParsed: ({ importedIds, dynamicallyImportedIds }) => {
          modules.push(...importedIds, ...dynamicallyImportedIds);
        },
      },
    ],
    build: {
      write: false,
      rolldownOptions: { input, external: /^react(-dom)?($|\/)/, preserveEntrySignatures: "strict" },
    },
  })) as Rolldown.RolldownOutput;
  const chunks = output.flatMap((file) => (file.type === "chunk" ? [file.code] : []));
  return {
    script: gzipped(chunks),
    code: chunks.join("\n"),
    css: gzipped(output.flatMap((file) => (file.type === "asset" ? [file.source] : []))),
    modules,
  };
}
