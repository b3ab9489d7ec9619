import { fileURLToPath } from "node:url";
import { defineConfig } from "@playwright/test";
import { chromiumOptions } from "../browsers.ts";
import { PORT } from "./vite.config.ts";

/** A build, unlike a development server, never reloads the page in the middle of a game. */
export const site = {
  command: "npx vite build && npx vite preview",
  cwd: fileURLToPath(new URL(".", import.meta.url)),
  port: PORT,
  timeout: 120_000,
};

export const STORYBOOK_PORT = 5182;

const storybook = {
  command: `npx storybook dev --ci --quiet --no-version-updates --exact-port --port ${STORYBOOK_PORT}`,
  cwd: fileURLToPath(new URL("../..", import.meta.url)),
  // Its own cache, so that it does not disturb a running `npm start`.
  env: { CACHE_DIR: fileURLToPath(new URL("../../.cache/engine/storybook", import.meta.url)) },
  url: `http://localhost:${STORYBOOK_PORT}/index.json`,
  timeout: 120_000,
};

export default defineConfig({
  testIgnore: "survey/**",
  outputDir: "../../.cache/engine/results",
  reporter: "list",
  forbidOnly: true,
  retries: 0,
  workers: 1,
  // A game starts in seconds on a quiet machine, and several times slower on a busy one.
  timeout: 180_000,
  expect: { timeout: 90_000 },
  use: {
    baseURL: `http://localhost:${PORT}`,
    launchOptions: chromiumOptions,
    // A new window for each test, and a spinner drawn without a GPU, both take processor time from the engine.
    reuseContext: true,
    reducedMotion: "reduce",
  },
  webServer: [site, storybook],
});
