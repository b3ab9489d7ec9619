import { fileURLToPath } from "node:url";
import react from "@vitejs/plugin-react";
import { defineConfig } from "vitest/config";

const source = (path: string): string => fileURLToPath(new URL(`src/${path}`, import.meta.url));

/** Stories, tests and examples import the kit by its published names, and get the source. */
export const alias = [
  { find: /^mtg-prompt-kit$/, replacement: source("index.ts") },
  { find: /^mtg-prompt-kit\/(forge|headless|locales|testing)$/, replacement: source("$1/index.ts") },
  { find: /^mtg-prompt-kit\/styles\.css$/, replacement: source("styles.css") },
];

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
        "testing/index.ts",
        "styles.css",
      ].map(source),
      formats: ["es"],
    },
    rolldownOptions: {
      external: /^[@a-z][^:]*$/,
      output: {
        // One file per module lets a host's bundler drop what the host does not use.
        preserveModules: true,
        preserveModulesRoot: "src",
        entryFileNames: "[name].js",
        banner: ({ name }) => (name === "index" ? '"use client";' : ""),
      },
    },
  },
  test: {
    environment: "jsdom",
    include: ["test/unit/**/*.test.{ts,tsx}"],
    setupFiles: ["test/unit/setup.ts"],
    testTimeout: 30_000,
  },
});
