import { test as base, expect, type Page } from "@playwright/test";
import type { Channel } from "storybook/internal/channels";

export const DESKTOP = { width: 1280, height: 800 };
export const PHONE = { width: 360, height: 640 };
export const THEMES = ["light", "dark"] as const;

/** One page for all stories: loading Storybook takes longer than checking a story. */
export interface Viewer {
  page: Page;
  /** Renders a story afresh, and waits for its play function. */
  show: (id: string) => Promise<void>;
  setTheme: (theme: (typeof THEMES)[number]) => Promise<void>;
}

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

async function render(page: Page, event: string, payload: object): Promise<void> {
  const status = await page.evaluate(
    (message) =>
      new Promise((resolve) => {
        const channel = Reflect.get(window, "__STORYBOOK_ADDONS_CHANNEL__") as Channel;
        channel.once("storyFinished", (finished: { status: string }) => resolve(finished.status));
        channel.once("storyMissing", () => resolve("missing"));
        channel.emit(message.event, message.payload);
      }),
    { event, payload },
  );
  expect(status, `${event} ${JSON.stringify(payload)}`).toBe("success");
}

export const test = base.extend<{ quiet: void }, { viewer: Viewer }>({
  viewer: [
    async ({ browser }, provide, { project }) => {
      const { baseURL } = project.use;
      const page = await browser.newPage({ baseURL, viewport: DESKTOP, reducedMotion: "reduce" });
      await watch(page, baseURL!);
      // The a11y add-on would run axe after each render, at the same time as the tests do.
      let shown = "start--try-it";
      await page.goto(`/iframe.html?id=${shown}&globals=a11y.manual:!true`);
      await page.locator("[data-prompt]").waitFor({ timeout: 30_000 });
      let themed = "light";
      await provide({
        page,
        async show(storyId) {
          await render(page, storyId === shown ? "forceRemount" : "setCurrentStory", {
            storyId,
            viewMode: "story",
          });
          shown = storyId;
        },
        async setTheme(theme) {
          if (theme !== themed) await render(page, "updateGlobals", { globals: { theme } });
          themed = theme;
        },
      });
      await page.close();
    },
    { scope: "worker" },
  ],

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
