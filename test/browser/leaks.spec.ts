import type { CDPSession } from "@playwright/test";
import { SOAK } from "../soak.ts";
import { pointOn } from "./support/geometry.ts";
import { numbered, recording, scryPrompt, triggerPrompt, uneven } from "./support/prompts.ts";
import { playRound, SCRY_3 } from "./support/round.ts";
import { expect, test } from "./support/test.ts";

/** Only a pile that scrolls listens for scrolling, and on a screen this small 40 cards do. */
const LONG = scryPrompt(numbered(40));
const SMALL_SCREEN = { width: 640, height: 400 };

test("by default it makes no request, writes no storage and logs nothing", async ({
  page,
  host,
  player,
  logged,
}) => {
  await host.load();
  const requests: string[] = [];
  page.on("request", (request) => requests.push(request.url()));
  await host.show({ prompt: SCRY_3 });
  await playRound(host, player);
  await host.show({ prompt: recording("triggers-targeting") });
  await player
    .button(/^Look at/)
    .first()
    .press("Enter");
  await player.click("Close", "Confirm");
  expect(requests).toEqual([]);
  expect(await page.context().storageState()).toEqual({ cookies: [], origins: [] });
  expect(logged).toEqual([]);
});

async function measure(devtools: CDPSession): Promise<{ nodes: number; listeners: number; heap: number }> {
  // The browser keeps what it drew last until it has drawn again.
  const expression =
    "(async () => { for (let n = 0; n < 3; n++) await new Promise(requestAnimationFrame); })()";
  await devtools.send("Runtime.evaluate", { expression, awaitPromise: true });
  // The first collection frees script objects, and the second the DOM nodes that they held.
  for (let pass = 0; pass < 2; pass++) await devtools.send("HeapProfiler.collectGarbage");
  const { nodes, jsEventListeners } = await devtools.send("Memory.getDOMCounters");
  const { usedSize } = await devtools.send("Runtime.getHeapUsage");
  return { nodes, listeners: jsEventListeners, heap: usedSize };
}

/** A scroll listener on the document outlives its prompt, unless the prompt removes it. */
async function countScrollListeners(devtools: CDPSession): Promise<number> {
  const { result } = await devtools.send("Runtime.evaluate", { expression: "document" });
  const { listeners } = await devtools.send("DOMDebugger.getEventListeners", { objectId: result.objectId! });
  return listeners.filter(({ type }) => type === "scroll").length;
}

test(
  "1,000 prompts in a row leave no listeners, nodes or heap behind",
  SOAK,
  async ({ page, host, player, devtools }) => {
    const prompts = [
      scryPrompt(["A", "B"]),
      triggerPrompt(["A", "B"].map((card) => ({ card, oracle: "Add {G}." }))),
      scryPrompt(["A", "B"], { sourceCard: "Preordain" }),
      LONG,
    ];
    let answered = 0;

    /** Answers 100 prompts by script, for speed, and then leaves one in mid-drag. */
    async function playHundred(): Promise<void> {
      answered += await page.evaluate(
        async ([kinds, from]) => {
          for (let turn = 0; turn < 100; turn++) {
            window.host.show({ prompt: { ...kinds[turn % kinds.length]!, promptId: from + turn } });
            document.querySelector<HTMLElement>('[data-control="down"]')!.click();
            document.querySelector<HTMLElement>('[data-control="confirm"]')!.click();
            // React takes 50 renders with no break for an endless loop.
            if (turn % 20 === 19) await new Promise((done) => setTimeout(done));
          }
          return window.host.replies.splice(0).length;
        },
        [prompts, answered] as const,
      );
      await host.show({ prompt: SCRY_3 });
      await player.lift("A");
      await player.pointer.moveTo(await pointOn(player.bin("libraryBottom")));
      await host.show({ prompt: null });
      await player.drop({ x: 5, y: 5 });
    }

    await page.setViewportSize(SMALL_SCREEN);
    await host.open(LONG);
    await expect.poll(() => countScrollListeners(devtools)).toBeGreaterThan(0);
    for (let round = 0; round < 2; round++) await playHundred();
    const before = await measure(devtools);
    for (let round = 0; round < 10; round++) await playHundred();
    const after = await measure(devtools);

    expect(answered).toBe(1200);
    expect(await countScrollListeners(devtools)).toBe(0);
    expect(after.listeners).toBeLessThanOrEqual(before.listeners);
    expect(after.nodes).toBeLessThanOrEqual(before.nodes);
    // Under 1 kB a prompt: compiled code and Playwright's own scripts still grow a little.
    expect(after.heap - before.heap).toBeLessThan(1_000_000);
  },
);

test("open and close PromptDialog 20 times, with a drag in each: nothing is kept", async ({
  page,
  host,
  player,
  devtools,
}) => {
  let promptId = 0;

  /** By plain mouse and script alone: Playwright's locators would keep the elements that they found. */
  async function openDragAndClose(): Promise<void> {
    await host.show({
      prompt: { ...LONG, promptId: ++promptId },
      frame: "dialog",
      chat: true,
      closed: false,
    });
    const [from, to] = await page.evaluate(() =>
      ['[data-item-id="Card 1"] button', '[data-zone="libraryBottom"]'].map((selector) => {
        const { x, y, width, height } = document.querySelector(selector)!.getBoundingClientRect();
        return { x: x + width / 2, y: y + height / 2 };
      }),
    );
    await player.pointer.press(from!);
    await player.drop(to);
    await player.press("Control+Enter");
    await host.show({ closed: true });
    // Closing the next dialog then has focus to give back.
    await page.getByRole("textbox").click();
  }

  await page.setViewportSize(SMALL_SCREEN);
  await host.load();
  for (let round = 0; round < 3; round++) await openDragAndClose();
  const before = await measure(devtools);
  for (let round = 0; round < 20; round++) await openDragAndClose();
  const after = await measure(devtools);

  await host.expectAnswers(...Array.from({ length: 23 }, () => [numbered(40).slice(1), ["Card 1"]]));
  expect(after.listeners).toBeLessThanOrEqual(before.listeners);
  expect(after.nodes).toBeLessThanOrEqual(before.nodes);
});

for (const layout of ["list", "auto"] as const) {
  test(`with layout="${layout}", 5,000 cards open within 25 MB of heap, the prompt itself included`, async ({
    host,
    player,
    devtools,
  }) => {
    const cards = numbered(5000);
    await host.load();
    const before = await measure(devtools);
    await host.show({ prompt: scryPrompt(uneven(cards)), layout });
    const after = await measure(devtools);

    await player.expectShown([cards, []]);
    expect(after.heap - before.heap).toBeLessThan(25_000_000);
  });
}
