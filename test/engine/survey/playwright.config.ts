import { defineConfig } from "@playwright/test";
import engine, { site } from "../playwright.config.ts";

export default defineConfig({
  ...engine,
  testIgnore: [],
  outputDir: "../../../.cache/engine/results",
  timeout: 0,
  webServer: site,
});
