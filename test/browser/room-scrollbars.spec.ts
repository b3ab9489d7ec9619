// Classic scrollbars take room, so a prompt's own height can change its width.
import { chromiumOptions } from "../browsers.ts";
import { comeToRest } from "./support/geometry.ts";
import { recording, reorderPrompt, scryPrompt, WORDY } from "./support/prompts.ts";
import { LAPTOP } from "./support/screens.ts";
import { expect, test } from "./support/test.ts";

test.use({
  ...LAPTOP,
  launchOptions: { ...chromiumOptions, ignoreDefaultArgs: ["--hide-scrollbars"] },
});

test("a window that is narrowed from 1280 to 800 px, and widened again, gets no error", async ({
  host,
  player,
  page,
}) => {
  await host.load();
  // A loop of a ResizeObserver is neither logged nor thrown.
  const errors = await page.evaluateHandle(() => {
    const messages: string[] = [];
    addEventListener("error", ({ message }) => messages.push(message));
    return messages;
  });
  // With this much above it, a prompt brings the page's scrollbar at one width and not at another.
  await host.restyle("#root { padding-top: 150px }");
  const scrollbars = new Set<boolean>();
  for (const prompt of [
    scryPrompt(WORDY.slice(0, 3)),
    scryPrompt(WORDY),
    reorderPrompt(WORDY.slice(0, 4)),
    recording("reorder-recruiter-44"),
  ]) {
    await host.start({ prompt, art: "pictures" });
    for (const width of [1040, 800, 1280]) {
      await page.setViewportSize({ width, height: 650 });
      await comeToRest(player.button("Confirm"));
      scrollbars.add(await page.evaluate(() => document.documentElement.clientWidth < innerWidth));
    }
  }
  expect(scrollbars, "the scrollbar came and went").toEqual(new Set([true, false]));
  expect(await errors.jsonValue()).toEqual([]);
});
