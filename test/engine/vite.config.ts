import { fileURLToPath } from "node:url";
import { forgeWasm } from "@manabrew/forge-wasm/vite";
import react from "@vitejs/plugin-react";
import { defineConfig } from "vite";
import { alias } from "../../vite.config.ts";

const here = (path: string): string => fileURLToPath(new URL(path, import.meta.url));

export const PORT = 5183;

export default defineConfig({
  root: here("."),
  cacheDir: here("../../.cache/engine/vite"),
  logLevel: "warn",
  plugins: [react(), forgeWasm()],
  resolve: { alias },
  build: {
    outDir: here("../../.cache/engine/site"),
    emptyOutDir: true,
    rolldownOptions: { input: [here("page/index.html"), here("survey/index.html")] },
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
