import type { Scene } from "./host/Client.tsx";
import { triggerPrompt } from "./support/prompts.ts";
import { PHONE } from "./support/screens.ts";
import { expect, test, USES_CLOCK } from "./support/test.ts";

test.use(USES_CLOCK);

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
    await host.show({ prompt: { ...again, sourceCard: { id: "source", name: "Opt", text: "Scry 1." } } });
    await gestures.tap(player.button("Stop"));
    await expect(player.button("Source"), "which lay under Stop").toHaveAttribute("aria-expanded", "false");
    await page.clock.runFor(A_WHILE);
    await host.expectAnswers(SWAPPED);
    await expect(player.prompt.getByRole("checkbox")).toBeChecked();
    await player.expectShown(SWAPPED);
  },
);

const DRAWER = "position: fixed; inset: 0";

/** The client's rules that keep Stop out of the player's reach, with no render to tell the prompt. */
const OUT_OF_REACH = {
  "in a drawer off the screen": `#root { ${DRAWER}; translate: 100% }`,
  "in a drawer with visibility: hidden": `#root { ${DRAWER}; visibility: hidden }`,
  "in a drawer with display: none": `#root { ${DRAWER}; display: none }`,
  "in a drawer with opacity: 0": `#root { ${DRAWER}; opacity: 0 }`,
  "in a box of no height": "#root { height: 0; overflow: hidden }",
  "in a box of no width": "#root { width: 0; overflow: hidden }",
  "at scale(0)": "#root { transform: scale(0) }",
  "scrolled out of a panel": "#root { height: 100px; overflow: auto } #root > div { margin-top: 150px }",
  "under an overlay": 'body::after { content: ""; position: fixed; inset: 0; z-index: 99 }',
};

for (const browser of ["with", "without"]) {
  standing.describe(`${browser} checkVisibility`, () => {
    standing.beforeEach(async ({ page, stand }) => {
      await stand("page");
      // As in Safari before 17.4.
      if (browser === "without")
        await page.evaluate(() => Reflect.deleteProperty(Element.prototype, "checkVisibility"));
    });

    standing("a standing order waits for as long as Stop is out of reach", async ({ host, page }) => {
      for (const [index, [how, css]] of Object.entries(OUT_OF_REACH).entries()) {
        await host.restyle(css);
        await host.show({ prompt: triggerPrompt(TRIGGERS, { promptId: index + 2 }) });
        await page.clock.runFor(A_WHILE);
        expect.soft(await host.answers(), `it waits ${how}`).toHaveLength(index + 1);

        await host.restyle("");
        await expect(page.getByRole("button", { name: "Confirm" })).toBeVisible();
        await page.clock.runFor(A_WHILE);
        expect((await host.answers()).slice(index + 1), `it answers once no longer ${how}`).toEqual([
          SWAPPED,
        ]);
      }
    });

    standing(
      "a standing order waits under the host's modal, which opens in mid-count",
      async ({ host, page }) => {
        await host.show({ prompt: again });
        await page.clock.runFor(1000);
        await page.evaluate(() => document.body.appendChild(document.createElement("dialog")).showModal());
        await page.clock.runFor(A_WHILE);
        await host.expectAnswers(SWAPPED);

        await page.getByRole("dialog").evaluate((modal) => modal.remove());
        await page.clock.runFor(A_WHILE);
        await host.expectAnswers(SWAPPED, SWAPPED);
      },
    );
  });
}

standing.describe("with focus outside the prompt", () => {
  standing.beforeEach(async ({ host, stand }) => {
    await stand("page");
    await host.show({ chat: true });
  });

  for (const [key, from] of [
    ["Escape", "Chat"],
    ["Tab", "Chat"],
    ["Shift+Tab", "Concede"],
  ] as const) {
    standing(`${key} stops a standing order, early or late in its count`, async ({ host, page, player }) => {
      for (const [index, late] of [0, 1200].entries()) {
        await (from === "Chat" ? host.chat : page.getByRole("button", { name: from })).focus();
        await host.show({ prompt: triggerPrompt(TRIGGERS, { promptId: index + 2 }) });
        await expect(player.button("Stop")).toBeVisible();
        await page.clock.runFor(late);
        await player.press(key);
        await page.clock.runFor(A_WHILE);
        await host.expectAnswers(SWAPPED);
        await expect(player.button("Stop")).toBeHidden();
      }
    });
  }

  standing("typing in the chat does not stop a standing order", async ({ host, page }) => {
    await host.chat.focus();
    await host.show({ prompt: again });
    await page.keyboard.type("good game");
    await page.clock.runFor(A_WHILE);
    await host.expectAnswers(SWAPPED, SWAPPED);
  });
});
