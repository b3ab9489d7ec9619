import { defineConfig } from "@playwright/test";
import { chromiumOptions, findProgram, paintingChromiumOptions } from "../browsers.ts";
import { CACHE, ORIGIN } from "./support/builds.ts";

// Playwright drives a stock Firefox over WebDriver BiDi. With none on PATH, it starts its own build.
const firefox = findProgram("FIREFOX_PATH", "firefox-esr", "firefox");

export default defineConfig({
  globalSetup: "./support/serve.ts",
  outputDir: `${CACHE}/results`,
  reporter: "list",
  forbidOnly: true,
  retries: 0,
  // One more than two cores, since many tests wait for Confirm to arm.
  workers: 3,
  // No test measures time. These only end a run that is stuck, so they leave room for a loaded machine.
  timeout: 120_000,
  expect: { timeout: 15_000 },
  use: {
    baseURL: ORIGIN,
    viewport: { width: 1100, height: 800 },
    actionTimeout: 30_000,
    reuseContext: true,
    screenshot: "only-on-failure",
  },
  projects: [
    {
      name: "chromium",
      testIgnore: "webkit.spec.ts",
      grepInvert: /@pixels/,
      use: { launchOptions: chromiumOptions },
    },
    { name: "pixels", grep: /@pixels/, workers: 1, use: { launchOptions: paintingChromiumOptions } },
    {
      name: "firefox",
      grep: / (drag|keys|taps)\.spec\.ts |@firefox/,
      // Each one starts a Firefox, which costs as much as five tests.
      workers: 2,
      use: {
        // Playwright's reset of a used context races with Firefox's own navigation.
        reuseContext: false,
        browserName: "firefox",
        channel: firefox && "moz-firefox",
        launchOptions: {
          executablePath: firefox,
          // With no display it reports no pointer at all. 6 is a fine one that can hover.
          firefoxUserPrefs: { "ui.primaryPointerCapabilities": 6, "ui.allPointerCapabilities": 6 },
        },
      },
    },
    { name: "webkit", testMatch: "webkit.spec.ts" },
  ],
});
