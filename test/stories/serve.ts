import { chromium, type Browser } from "playwright";
import { preview } from "vite";
import { paintingChromiumOptions } from "../browsers.ts";
import { BUILD } from "./catalogue.ts";

/** Serves the static Storybook and starts Chromium, for as long as `work` takes. */
export async function withStorybook(
  work: (browser: Browser, baseURL: string) => Promise<void>,
): Promise<void> {
  const browser = await chromium.launch(paintingChromiumOptions);
  const server = await preview({
    configFile: false,
    build: { outDir: BUILD },
    preview: { host: "127.0.0.1", port: 0 },
  });
  try {
    await work(browser, server.resolvedUrls!.local[0]!);
  } finally {
    await browser.close();
    await server.close();
  }
}
