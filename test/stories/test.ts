import {
  test as base,
  expect,
  type Browser,
  type BrowserContextOptions,
  type Page,
  type ViewportSize,
  type WorkerInfo,
} from "@playwright/test";
import { DESKTOP, openViewer, PHONE, type Viewer } from "./viewer.ts";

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

/** A viewer that lasts as long as its worker. */
function lastingViewer(options: BrowserContextOptions) {
  return async (
    { browser }: { browser: Browser },
    provide: (viewer: Viewer) => Promise<void>,
    { project }: WorkerInfo,
  ): Promise<void> => {
    const { baseURL } = project.use;
    const page = await browser.newPage({ baseURL, reducedMotion: "reduce", ...options });
    await watch(page, baseURL!);
    await provide(await openViewer(page));
    await page.close();
  };
}

/** A viewer's page outlasts a test, and so would its size and storage. */
async function tidied(viewer: Viewer, size: ViewportSize): Promise<Viewer> {
  await viewer.page.setViewportSize(size);
  await viewer.page.evaluate(() => [localStorage, sessionStorage].forEach((storage) => storage.clear()));
  return viewer;
}

export const TOUCH = { hasTouch: true, isMobile: true };

export const test = base.extend<
  { quiet: void; viewer: Viewer; touchViewer: Viewer },
  { sharedViewer: Viewer; sharedTouchViewer: Viewer }
>({
  sharedViewer: [lastingViewer({ viewport: DESKTOP }), { scope: "worker" }],
  sharedTouchViewer: [lastingViewer({ viewport: PHONE, ...TOUCH }), { scope: "worker" }],
  viewer: async ({ sharedViewer }, provide) => provide(await tidied(sharedViewer, DESKTOP)),
  touchViewer: async ({ sharedTouchViewer }, provide) => provide(await tidied(sharedTouchViewer, PHONE)),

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
