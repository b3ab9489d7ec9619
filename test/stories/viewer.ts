import type { Page } from "@playwright/test";
import type { Channel } from "storybook/internal/channels";

export const DESKTOP = { width: 1280, height: 800 };
export const PHONE = { width: 360, height: 640 };
export const LANDSCAPE = { width: 740, height: 360 };
export const THEMES = ["light", "dark"] as const;

/** One page for all stories: loading Storybook takes longer than checking a story. */
export interface Viewer {
  page: Page;
  /** Renders a story afresh, and waits for its play function. */
  show: (id: string) => Promise<void>;
  setTheme: (theme: (typeof THEMES)[number]) => Promise<void>;
  setLanguage: (language: string) => Promise<void>;
  /** Does what the Controls panel does. Storybook keeps a story's args until they are reset. */
  setArgs: (args: object) => Promise<void>;
  resetArgs: () => Promise<void>;
}

async function render(page: Page, storyId: string, event: string, payload: object = {}): Promise<void> {
  const outcome = await page.evaluate(
    (message) =>
      new Promise((resolve) => {
        const channel = Reflect.get(window, "__STORYBOOK_ADDONS_CHANNEL__") as Channel;
        // The story before may still be rendering a change of its args.
        channel.on(
          "storyFinished",
          function finish({ storyId, status }: { storyId: string; status: string }) {
            if (storyId !== message.storyId) return;
            channel.off("storyFinished", finish);
            resolve(status);
          },
        );
        channel.once("storyMissing", () => resolve("missing"));
        channel.emit(message.event, { storyId: message.storyId, ...message.payload });
      }),
    { storyId, event, payload },
  );
  if (outcome !== "success") throw new Error(`${event} of ${storyId}: ${String(outcome)}`);
}

/** Loads Storybook's preview in a page that has a `baseURL`. */
export async function openViewer(page: Page): Promise<Viewer> {
  let shown = "start--try-it";
  let themed = "light";
  // The a11y add-on would run axe after each render, at the same time as the tests do.
  await page.goto(`/iframe.html?id=${shown}&globals=a11y.manual:!true`);
  await page.locator("[data-prompt]").waitFor({ timeout: 30_000 });
  return {
    page,
    async show(storyId) {
      await render(page, storyId, storyId === shown ? "forceRemount" : "setCurrentStory", {
        viewMode: "story",
      });
      shown = storyId;
    },
    async setTheme(theme) {
      if (theme !== themed) await render(page, shown, "updateGlobals", { globals: { theme } });
      themed = theme;
    },
    setLanguage: (language) => render(page, shown, "updateGlobals", { globals: { language } }),
    setArgs: (updatedArgs) => render(page, shown, "updateStoryArgs", { updatedArgs }),
    resetArgs: () => render(page, shown, "resetStoryArgs"),
  };
}
