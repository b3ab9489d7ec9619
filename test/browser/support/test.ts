import { test as base, expect, type CDPSession } from "@playwright/test";
import type { Build } from "./builds.ts";
import { Host } from "./host.ts";
import { Player } from "./player.ts";
import { mouse } from "./pointers.ts";

interface Fixtures {
  build: Build;
  host: Host;
  player: Player;
  /** Chromium only. */
  devtools: CDPSession;
  /** All that the page logs or throws. A test fails if it leaves anything here. */
  logged: string[];
}

export const test = base.extend<Fixtures>({
  build: ["react19", { option: true }],
  host: ({ page, build }, provide) => provide(new Host(page, build)),
  async devtools({ page }, provide) {
    const session = await page.context().newCDPSession(page);
    await provide(session);
    await session.detach();
  },
  player: ({ page }, provide) => provide(new Player(page.locator("[data-prompt]"), mouse(page))),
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

export { expect };
