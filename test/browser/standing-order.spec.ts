import type { Scene } from "./host/Client.tsx";
import { triggerPrompt } from "./support/prompts.ts";
import { PHONE } from "./support/screens.ts";
import { expect, test } from "./support/test.ts";

const TRIGGERS = ["A", "B"].map((card) => ({ card, oracle: `When ${card} enters, draw.` }));
const again = triggerPrompt(TRIGGERS, { promptId: 2 });
const SWAPPED = [["trigger-1", "trigger-0"]];

/** Far longer than the countdown. */
const A_WHILE = 5000;

const standing = test.extend<{ stand: (frame: Scene["frame"]) => Promise<void> }>({
  /** The player swaps two triggers, and says that it is always to be so. The page's clock then stops. */
  stand: ({ host, player, page }, provide) =>
    provide(async (frame) => {
      await page.clock.install({ time: 0 });
      await host.open(triggerPrompt(TRIGGERS), { frame, remembers: true });
      await player.click("Move B up");
      await player.prompt.getByRole("checkbox", { name: "Always use this order" }).check();
      await player.click("Confirm");
      await page.clock.pauseAt(3_600_000);
    }),
});

standing.use(PHONE);

const HIDING = {
  page: "has the hidden attribute",
  longPage: "is far down the page",
  activity: "is in a hidden Activity",
  suspense: "is behind a Suspense fallback",
} as const;

for (const frame of ["page", "longPage", "activity", "suspense"] as const) {
  standing(`a standing order waits while the prompt ${HIDING[frame]}`, async ({ host, page, stand }) => {
    await stand(frame);
    await host.show({ prompt: again });
    await host.show({ hidden: true });
    await page.clock.runFor(A_WHILE);
    await host.expectAnswers(SWAPPED);

    await host.show({ hidden: false });
    await expect(page.getByRole("button", { name: "Stop" })).toBeVisible();
    await page.clock.runFor(A_WHILE);
    await host.expectAnswers(SWAPPED, SWAPPED);
  });
}

standing("a standing order waits while the player views the battlefield", async ({ host, page, stand }) => {
  await stand("dialog");
  await page.getByRole("button", { name: "View battlefield" }).tap();
  await host.show({ prompt: again });
  await page.clock.runFor(A_WHILE);
  await host.expectAnswers(SWAPPED);

  await page.getByRole("button", { name: "Back to prompt" }).tap();
  await page.clock.runFor(A_WHILE);
  await host.expectAnswers(SWAPPED, SWAPPED);
});

standing(
  "a tap on Stop keeps a standing order from answering, and does no more",
  async ({ host, player, gestures, page, stand }) => {
    await stand("dialog");
    await host.show({ prompt: again });
    await gestures.tap(player.button("Stop"));
    await page.clock.runFor(A_WHILE);
    await host.expectAnswers(SWAPPED);
    await expect(player.prompt.getByRole("checkbox")).toBeChecked();
    await player.expectShown(SWAPPED);
  },
);
