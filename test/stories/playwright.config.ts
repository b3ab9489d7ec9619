import { fileURLToPath } from "node:url";
import { defineConfig } from "@playwright/test";
import { chromiumOptions } from "../browsers.ts";

const PORT = 5184;
export const DEV_PORT = 5187;

/** Runs against the output of `npm run build:storybook`. */
export default defineConfig({
  testMatch: "*.spec.ts",
  outputDir: "../../.cache/stories",
  workers: 2,
  fullyParallel: true,
  retries: 0,
  // These only end a run that is stuck, so they leave room for a loaded machine.
  timeout: 90_000,
  expect: { timeout: 15_000 },
  forbidOnly: true,
  reporter: "dot",
  use: { baseURL: `http://127.0.0.1:${PORT}`, actionTimeout: 30_000, launchOptions: chromiumOptions },
  webServer: [
    {
      command: `npx vite preview --outDir storybook-static --host 127.0.0.1 --port ${PORT} --strictPort`,
      cwd: "../..",
      port: PORT,
    },
    {
      command: `npx storybook dev --ci --quiet --no-version-updates --exact-port --port ${DEV_PORT}`,
      cwd: "../..",
      // Its own cache, so that it does not disturb a running `npm start`.
      env: { CACHE_DIR: fileURLToPath(new URL("../../.cache/stories-dev", import.meta.url)) },
      url: `http://localhost:${DEV_PORT}/index.json`,
      timeout: 120_000,
    },
  ],
});
