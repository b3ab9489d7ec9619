import type { CDPSession, Locator } from "@playwright/test";
import { pointOn } from "../support/geometry.ts";
import { numbered, reorderPrompt, scryPrompt } from "../support/prompts.ts";
import { WORDY } from "./support/prompts.ts";
import { expect, PHONE, PHONE_ON_ITS_SIDE, test } from "./support/test.ts";

/** The taps carry their own times, so they are half a second apart however slow the machine. */
async function tapTwice(devtools: CDPSession, target: Locator): Promise<void> {
  const touchPoints = [await pointOn(target, 0.5, 0.5)];
  const start = Date.now() / 1000 - 0.6;
  for (const timestamp of [start, start + 0.5]) {
    await Promise.all([
      devtools.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints, timestamp }),
      devtools.send("Input.dispatchTouchEvent", {
        type: "touchEnd",
        touchPoints: [],
        timestamp: timestamp + 0.05,
      }),
    ]);
    await expect(target).toBeHidden();
  }
}

const PROMPTS = {
  "a scry 1": scryPrompt(WORDY.slice(0, 1)),
  "a scry 3": scryPrompt(WORDY.slice(0, 3)),
  "a long pile": reorderPrompt([...WORDY, ...numbered(30)]),
};

for (const [screen, device] of Object.entries({ upright: PHONE, "on its side": PHONE_ON_ITS_SIDE })) {
  test.describe(`on a phone ${screen}`, () => {
    test.use(device);

    for (const [name, prompt] of Object.entries(PROMPTS)) {
      test(`in ${name}, a second tap on Close or Back to prompt does nothing`, async ({
        game,
        player,
        gestures,
        page,
        devtools,
      }) => {
        await game.open(prompt, { frame: "dialog", art: "pictures" });
        const dealt = await player.shown();
        await gestures.tapAt(await pointOn(player.item(WORDY[0]!.name), 0.4, 0.5));
        await tapTwice(devtools, player.button("Close"));

        await page.getByRole("button", { name: "View battlefield" }).tap();
        await tapTwice(devtools, page.getByRole("button", { name: "Back to prompt" }));
        await expect(player.prompt).toBeVisible();
        await game.expectAnswers();
        await gestures.tap(player.button("Confirm"));
        await game.expectAnswers(dealt);
      });
    }
  });
}
