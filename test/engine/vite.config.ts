import { mkdirSync, writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { forgeWasm } from "@manabrew/forge-wasm/vite";
import react from "@vitejs/plugin-react";
import { defineConfig, type Plugin } from "vite";
import { alias } from "../../vite.config.ts";
import { readExample } from "../docs/example.ts";

const here = (path: string): string => fileURLToPath(new URL(path, import.meta.url));

export const PORT = 5183;

/** `docs:client` is the WebSocket client, as it stands in the docs. */
const docsClient: Plugin = {
  name: "docs-client",
  resolveId(id) {
    if (id !== "docs:client") return undefined;
    const file = here("../../.cache/engine/client.tsx");
    mkdirSync(here("../../.cache/engine"), { recursive: true });
    writeFileSync(file, readExample(here("../../docs/integration.md"), "## A WebSocket client"));
    return file;
  },
};

export default defineConfig({
  root: here("."),
  cacheDir: here("../../.cache/engine/vite"),
  logLevel: "warn",
  plugins: [react(), forgeWasm(), docsClient],
  resolve: { alias },
  build: {
    outDir: here("../../.cache/engine/site"),
    emptyOutDir: true,
    rolldownOptions: { input: [here("page/index.html"), here("page/table.html"), here("survey/index.html")] },
  },
  preview: {
    port: PORT,
    strictPort: true,
    headers: {
      // Stops the server from compressing the engine again for each game.
      "Content-Encoding": "identity",
      // The engine talks through a SharedArrayBuffer, which only a cross-origin isolated page has.
      "Cross-Origin-Opener-Policy": "same-origin",
      "Cross-Origin-Embedder-Policy": "require-corp",
    },
  },
});
