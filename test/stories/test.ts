import { test as base, expect, type Page } from "@playwright/test";
import { DESKTOP, openViewer, type Viewer } from "./viewer.ts";

const complaints: string[] = [];

/** Notes whatever a page should not do: errors, warnings, and requests to another origin, which are blocked. */
async function watch(page: Page, origin: string): Promise<void> {
  page.on("pageerror", (error) => complaints.push(`Uncaught: ${error.message}`));
  page.on("console", (message) => {
    // Storybook's toolbar warns of its own deprecations.
    const warning = message.type() === "warning" && !message.location().url.includes("/sb-manager/");
    if (warning || message.type() === "error") complaints.push(`Console: ${message.text()}`);
  });
  await page.route(
    (url) => url.origin !== origin,
    (route) => {
      complaints.push(`Outside request: ${route.request().url()}`);
      return route.abort();
    },
  );
}

export const test = base.extend<{ quiet: void; viewer: Viewer }, { sharedViewer: Viewer }>({
  sharedViewer: [
    async ({ browser }, provide, { project }) => {
      const { baseURL } = project.use;
      const page = await browser.newPage({ baseURL, viewport: DESKTOP, reducedMotion: "reduce" });
      await watch(page, baseURL!);
      await provide(await openViewer(page));
      await page.close();
    },
    { scope: "worker" },
  ],

  /** The viewer's page outlasts a test, and so would its size and storage. */
  viewer: async ({ sharedViewer }, provide) => {
    await sharedViewer.page.setViewportSize(DESKTOP);
    await sharedViewer.page.evaluate(() =>
      [localStorage, sessionStorage].forEach((storage) => storage.clear()),
    );
    await provide(sharedViewer);
  },

  page: async ({ page, baseURL }, provide) => {
    await watch(page, baseURL!);
    await provide(page);
  },

  /** Fails any test during which a page complained. */
  quiet: [
    // oxlint-disable-next-line no-empty-pattern -- Playwright reads the fixtures that are needed from this pattern.
    async ({}, provide) => {
      await provide();
      expect(complaints.splice(0)).toEqual([]);
    },
    { auto: true },
  ],
});
