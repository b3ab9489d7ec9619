import { expect, test } from "@playwright/test";
import { brainstorm, scry2 } from "../../stories/fixtures/spec.ts";
import type { Scene } from "./host/Client.tsx";
import { ORIGIN } from "./support/builds.ts";
import { MARKUP } from "./support/markup.ts";
import { numbered, reorderPrompt } from "./support/prompts.ts";
import { startWebKit, type WebDriver } from "./support/webdriver.ts";

let webkit: WebDriver;
test.beforeAll(async () => {
  webkit = await startWebKit();
});
test.afterAll(() => webkit?.quit());

const run = (script: string, ...args: unknown[]): Promise<unknown> =>
  webkit.send("execute/sync", { script, args });

async function open(scene: Scene): Promise<void> {
  await webkit.send("url", { url: `${ORIGIN}/production/` });
  await expect.poll(() => run("return 'host' in window")).toBe(true);
  await run("host.show(arguments[0])", scene);
}

/** A move of the mouse to the middle of an element, or `x` pixels beside it. */
async function over(selector: string, x = 0): Promise<object> {
  const origin = await webkit.send("element", { using: "css selector", value: selector });
  return { type: "pointerMove", origin, x, y: 0, duration: 0 };
}

const DOWN = { type: "pointerDown", button: 0 };
const UP = { type: "pointerUp", button: 0 };

const workMouse = (...actions: object[]): Promise<unknown> =>
  webkit.send("actions", { actions: [{ type: "pointer", id: "mouse", actions }] });

const click = async (selector: string): Promise<unknown> => workMouse(await over(selector), DOWN, UP);

async function expectReply(reply: object): Promise<void> {
  await click('[data-control="confirm"]');
  await expect.poll(() => run("return host.replies")).toEqual([reply]);
}

test("Island is dragged to the bottom", async () => {
  await open({ prompt: scry2.prompt, envelope: "flat" });
  const island = `[data-item-id="lib-0"] ${MARKUP.face}`;
  await workMouse(
    await over(island),
    DOWN,
    await over(island, 20),
    await over('[data-zone="libraryBottom"]'),
    UP,
  );
  await expect.poll(() => run("return host.pending")).toEqual(scry2.reply);
  await expectReply(scry2.reply);
});

test("Brainstorm is picked up, and placed over Ponder", async () => {
  await open({ prompt: brainstorm.prompt });
  await click('[data-item-id="hand-5"] button');
  await click(`[data-item-id="hand-2"] ${MARKUP.face}`);
  await expectReply(brainstorm.reply);
});

const shown = (): Promise<unknown> =>
  run("return [...document.querySelectorAll('[data-item-id]')].map((item) => item.dataset.itemId)");

for (const [drawnAs, layout, count] of [
  ["cards", "cards", 8],
  ["names", "auto", 24],
  ["rows", "list", 7],
] as const) {
  test(`among ${drawnAs}, a card is dragged, and moved back from its look`, async () => {
    const cards = numbered(count);
    const rank = '[data-item-id="Card 1"] button';
    await open({ prompt: reorderPrompt(cards), layout });
    await workMouse(await over(rank), DOWN, await over(rank, 20), await over('[data-item-id="Card 7"]'), UP);
    await expect.poll(shown).toEqual(cards.slice(1).toSpliced(6, 0, "Card 1"));
    await expect.poll(() => run("return document.getAnimations().length")).toBe(0);
    await workMouse(await over(rank, 30), DOWN, UP);
    await click('[role="dialog"] [aria-label="Move Card 1 first"]');
    await expect.poll(shown).toEqual(cards);
  });
}
