import { defineConfig } from "@playwright/test";
import { chromiumOptions } from "../browsers.ts";

export default defineConfig({
  globalSetup: "./support/pack.ts",
  outputDir: "../../.cache/package/results",
  reporter: "list",
  forbidOnly: true,
  retries: 0,
  // The install from git is the longest by far, so the other files run beside it.
  workers: 2,
  // An install from git fetches every development dependency, and builds the kit.
  timeout: 420_000,
  expect: { timeout: 15_000 },
  use: { launchOptions: chromiumOptions, actionTimeout: 30_000 },
});
