import type { CDPSession } from "@playwright/test";
import { pointOn } from "./support/geometry.ts";
import { numbered, recording, scryPrompt, triggerPrompt } from "./support/prompts.ts";
import { playRound, SCRY_3 } from "./support/round.ts";
import { expect, test } from "./support/test.ts";

test.use({ build: "production" });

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
    .click();
  await player.click("Close", "Confirm");
  expect(requests).toEqual([]);
  expect(await page.context().storageState()).toEqual({ cookies: [], origins: [] });
  expect(logged).toEqual([]);
});

async function measure(devtools: CDPSession): Promise<{ nodes: number; listeners: number; heap: number }> {
  // The first collection frees script objects, and the second the DOM nodes that they held.
  for (let pass = 0; pass < 2; pass++) await devtools.send("HeapProfiler.collectGarbage");
  const { nodes, jsEventListeners } = await devtools.send("Memory.getDOMCounters");
  const { usedSize } = await devtools.send("Runtime.getHeapUsage");
  return { nodes, listeners: jsEventListeners, heap: usedSize };
}

test("1,000 prompts in a row leave no listeners, nodes or heap behind", async ({
  page,
  host,
  player,
  devtools,
}) => {
  const prompts = [
    scryPrompt(["A", "B"]),
    triggerPrompt(["A", "B"].map((card) => ({ card, oracle: "Add {G}." }))),
    scryPrompt(["A", "B"], { sourceCard: "Preordain" }),
    // Long enough to watch for scrolling.
    scryPrompt(numbered(9)),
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

  await host.load();
  for (let round = 0; round < 2; round++) await playHundred();
  const before = await measure(devtools);
  for (let round = 0; round < 10; round++) await playHundred();
  const after = await measure(devtools);

  expect(answered).toBe(1200);
  expect(after.listeners).toBeLessThanOrEqual(before.listeners);
  expect(after.nodes).toBeLessThanOrEqual(before.nodes);
  // Under 1 kB a prompt: compiled code and Playwright's own scripts still grow a little.
  expect(after.heap - before.heap).toBeLessThan(1_000_000);
});
