import { fileURLToPath } from "node:url";
import react from "@vitejs/plugin-react";
import type { Rolldown } from "vite";
import { defineConfig } from "vitest/config";

const source = (path: string): string => fileURLToPath(new URL(`src/${path}`, import.meta.url));

/** Stories, tests and examples import the kit by its published names, and get the source. */
export const alias = [
  { find: /^mtg-prompt-kit$/, replacement: source("index.ts") },
  { find: /^mtg-prompt-kit\/(forge|headless|locales|scryfall|testing)$/, replacement: source("$1/index.ts") },
  { find: /^mtg-prompt-kit\/styles\.css$/, replacement: source("styles.css") },
];

const modules: Rolldown.OutputOptions = {
  // With one file per module, the entry points share their code, and a host's bundler drops what is unused.
  preserveModules: true,
  preserveModulesRoot: "src",
  banner: ({ name }) => (name === "index" || name === "headless/index" ? '"use client";' : ""),
};

/** Node and TypeScript take a file's format from the nearest package.json, and bundlers its side effects. */
const markCommonJs: Rolldown.Plugin = {
  name: "mark-commonjs",
  generateBundle() {
    const manifest = JSON.stringify({ type: "commonjs", sideEffects: false });
    this.emitFile({ type: "asset", fileName: "cjs/package.json", source: manifest });
  },
};

export default defineConfig({
  plugins: [react()],
  resolve: { alias },
  build: {
    minify: false,
    cssMinify: true,
    cssCodeSplit: true,
    lib: {
      entry: [
        "index.ts",
        "forge/index.ts",
        "headless/index.ts",
        "locales/index.ts",
        "scryfall/index.ts",
        "testing/index.ts",
        "styles.css",
      ].map(source),
    },
    rolldownOptions: {
      external: /^[@a-z][^:]*$/,
      output: [
        { ...modules, format: "es", entryFileNames: "[name].js" },
        // Jest loads nothing but CommonJS, unless its host sets up a transform.
        { ...modules, format: "cjs", strict: true, entryFileNames: "cjs/[name].js", plugins: [markCommonJs] },
      ],
    },
  },
  test: {
    environment: "jsdom",
    include: ["test/unit/**/*.test.{ts,tsx}"],
    setupFiles: ["test/unit/setup.ts"],
    // Each file still gets modules of its own, but jsdom is loaded once for each thread.
    pool: "vmThreads",
    testTimeout: 30_000,
    maxWorkers: "100%",
  },
});
