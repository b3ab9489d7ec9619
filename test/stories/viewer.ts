import type { Page } from "@playwright/test";
import type { Channel } from "storybook/internal/channels";

export const DESKTOP = { width: 1280, height: 800 };
export const PHONE = { width: 360, height: 640 };
export const LANDSCAPE = { width: 740, height: 360 };
/** What the whole Storybook leaves a story of `LANDSCAPE`, beside its sidebar and under its toolbar. */
export const LANDSCAPE_FRAME = { width: 440, height: 320 };
export const THEMES = ["light", "dark"] as const;

/** One page for all stories: loading Storybook takes longer than checking a story. */
export interface Viewer {
  page: Page;
  /** Renders a story afresh, and waits for its play function. */
  show: (id: string) => Promise<void>;
  /** Does to the story on screen what the toolbar does, with no render. */
  setTheme: (theme: (typeof THEMES)[number]) => Promise<void>;
  setLanguage: (language: string) => Promise<void>;
  /** Does what the Controls panel does. Storybook keeps a story's args until they are reset. */
  setArgs: (args: object) => Promise<void>;
  resetArgs: () => Promise<void>;
}

/**
 * Sends Storybook an event, and waits until the story is drawn and has played. Its own `storyFinished` comes only after
 * a pause of 100 ms and the end of every animation, which over all the tests is minutes.
 */
async function render(page: Page, storyId: string, event: string, payload: object = {}): Promise<void> {
  const failure = await page.evaluate(
    (message) =>
      new Promise<string | undefined>((resolve) => {
        const channel = Reflect.get(window, "__STORYBOOK_ADDONS_CHANNEL__") as Channel;
        const listeners = Object.entries({
          // The story before may still be rendering a change of its args.
          storyRenderPhaseChanged({ storyId, newPhase }: { storyId: string; newPhase: string }) {
            if (storyId === message.storyId && newPhase === "completing") end();
          },
          playFunctionThrewException: (error: Error) => end(error.message),
          storyThrewException: (error: Error) => end(error.message),
          storyErrored: ({ title }: { title: string }) => end(title),
          storyMissing: () => end("There is no such story."),
        });
        function end(reason?: string): void {
          for (const [name, listener] of listeners) channel.off(name, listener);
          resolve(reason);
        }
        for (const [name, listener] of listeners) channel.on(name, listener);
        channel.emit(message.event, { storyId: message.storyId, ...message.payload });
      }),
    { storyId, event, payload },
  );
  if (failure !== undefined) throw new Error(`${event} of ${storyId}: ${failure}`);
}

/** Waits until a frame passes in which the page does not change: a prompt measures its room, and then draws its faces. */
export function settle(page: Page): Promise<void> {
  return page.evaluate(async () => {
    let changed = true;
    const observer = new MutationObserver(() => {
      changed = true;
    });
    observer.observe(document.body, { subtree: true, childList: true, attributes: true });
    for (let tries = 0; changed && tries < 20; tries++) {
      changed = false;
      await new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve)));
    }
    observer.disconnect();
  });
}

/** Loads Storybook's preview in a page that has a `baseURL`. */
export async function openViewer(page: Page): Promise<Viewer> {
  let shown = "start--try-it";
  // The a11y add-on would run axe after each render, at the same time as the tests do.
  await page.goto(`/iframe.html?id=${shown}&globals=a11y.manual:!true`);
  await page.locator("[data-prompt]").waitFor({ timeout: 30_000 });
  return {
    page,
    async show(storyId) {
      const event = storyId === shown ? "forceRemount" : "setCurrentStory";
      shown = storyId;
      await render(page, storyId, event, { viewMode: "story" });
      await settle(page);
    },
    setTheme: (theme) =>
      page.locator(".page").evaluate((element, scheme) => {
        element.dataset["scheme"] = scheme;
        for (const each of document.getAnimations()) if (each instanceof CSSTransition) each.finish();
      }, theme),
    setLanguage: (language) => render(page, shown, "updateGlobals", { globals: { language } }),
    setArgs: (updatedArgs) => render(page, shown, "updateStoryArgs", { updatedArgs }),
    resetArgs: () => render(page, shown, "resetStoryArgs"),
  };
}
