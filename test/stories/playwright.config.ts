import { defineConfig } from "@playwright/test";
import { chromiumOptions } from "../browsers.ts";

const PORT = 5184;

/** Runs against the output of `npm run build:storybook`. */
export default defineConfig({
  testMatch: "*.spec.ts",
  outputDir: "../../.cache/stories",
  // One more than two cores, since many tests wait for a frame.
  workers: 3,
  fullyParallel: true,
  retries: 0,
  // These only end a run that is stuck, so they leave room for a loaded machine.
  timeout: 90_000,
  expect: { timeout: 15_000 },
  forbidOnly: true,
  reporter: "dot",
  use: { baseURL: `http://127.0.0.1:${PORT}`, actionTimeout: 30_000, launchOptions: chromiumOptions },
  webServer: {
    command: `npx vite preview --outDir storybook-static --host 127.0.0.1 --port ${PORT} --strictPort`,
    cwd: "../..",
    port: PORT,
  },
});
