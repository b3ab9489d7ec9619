import { test as base, expect, type CDPSession } from "@playwright/test";
import { ORIGIN, type Build } from "./builds.ts";
import { Gestures } from "./gestures.ts";
import { Host } from "./host.ts";
import { Player } from "./player.ts";
import { finger, mouse } from "./pointers.ts";
import { PHONE } from "./screens.ts";

interface Fixtures {
  /** Ask for `react19` where its warnings are part of the test. */
  build: Build;
  host: Host;
  /** On a touch screen the player's pointer is a finger. */
  player: Player;
  gestures: Gestures;
  /** A phone whose owner has set the browser's least font size to 16 px. It starts a Chromium of its own. */
  largePrintHost: Host;
  /** Chromium only. */
  devtools: CDPSession;
  /** All that the page logs or throws. A test fails if it leaves anything here. */
  logged: string[];
}

export const test = base.extend<Fixtures>({
  build: ["production", { option: true }],
  // Firefox reports each timing mark of React's development build as a log entry.
  host: ({ page, build, browserName }, provide) =>
    provide(new Host(page, browserName === "firefox" ? "production" : build)),
  async devtools({ page, browserName }, provide) {
    const session = browserName === "chromium" ? await page.context().newCDPSession(page) : undefined;
    await provide(session!);
    await session?.detach();
  },
  player: ({ page, hasTouch, devtools }, provide) =>
    provide(new Player(page.locator("[data-prompt]"), hasTouch ? finger(devtools) : mouse(page))),
  gestures: ({ player, hasTouch, devtools }, provide) => provide(new Gestures(player, hasTouch, devtools)),
  async largePrintHost({ playwright, launchOptions }, provide) {
    const args = [...(launchOptions.args ?? []), "--blink-settings=minimumFontSize=16"];
    const browser = await playwright.chromium.launch({ ...launchOptions, args });
    await provide(new Host(await browser.newPage({ ...PHONE, baseURL: ORIGIN }), "production"));
    await browser.close();
  },
  logged: [
    async ({ page }, provide) => {
      const logged: string[] = [];
      page.on("pageerror", ({ message }) => logged.push(message));
      page.on("console", (message) => {
        if (!message.text().includes("Download the React DevTools")) logged.push(message.text());
      });
      await provide(logged);
      expect(logged, "the page logs and throws nothing").toEqual([]);
    },
    { auto: true },
  ],
});

/** Firefox runs all of drag, keys and taps, and any other test with these details. */
export const IN_FIREFOX_TOO = { tag: "@firefox" };

/** For a test that compares screenshots, which needs Chromium to paint. */
export const READS_PIXELS = { tag: "@pixels" };

/** For a file that uses `page.clock`. In a reused context, the clock's scripts now and then run without the clock. */
export const USES_CLOCK = { reuseContext: false };

export { expect };
