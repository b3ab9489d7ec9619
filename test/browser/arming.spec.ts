// For its first 0.7 s on screen, a prompt takes no pointer press on Confirm or on "Always use this order".
import type { Locator, Page } from "@playwright/test";
import type { Scene } from "./host/Client.tsx";
import { pointOn } from "./support/geometry.ts";
import type { Host } from "./support/host.ts";
import { scryPrompt, triggerPrompt } from "./support/prompts.ts";
import { LAPTOP, PHONE } from "./support/screens.ts";
import { countClicksAs } from "./support/taps.ts";
import { expect, test, USES_CLOCK } from "./support/test.ts";

test.use(USES_CLOCK);

const TOO_SOON = 600;
const LONG_ENOUGH = 1000;

const scry = (promptId: number): Scene["prompt"] => scryPrompt(["A", "B"], { promptId });
const triggers = (promptId: number, cards = ["A", "B"]): Scene["prompt"] =>
  triggerPrompt(
    cards.map((card) => ({ card, oracle: `When ${card} enters, draw.` })),
    { promptId },
  );

const button = (page: Page, name = "Confirm"): Locator => page.getByRole("button", { name, exact: true });
const always = (page: Page): Locator => page.getByRole("checkbox", { name: "Always use this order" });

/** The ids of the prompts that the engine has got an answer to. */
async function answered(host: Host): Promise<unknown[]> {
  return (await host.replies()).map(({ promptId }) => promptId);
}

const BUTTONS = {
  Confirm: { name: "Confirm", scene: {} },
  "Confirm, in a new component for each prompt": { name: "Confirm", scene: { remount: true } },
  "a host's PromptButton": { name: "Done", scene: { assembly: "withOwnButtons" } },
  "a host's plain button in the root": { name: "Inside", scene: { assembly: "withOwnButtons" } },
  "a host's plain button outside the root": { name: "Outside", scene: { assembly: "withOwnButtons" } },
} satisfies Record<string, { name: string; scene: Scene }>;

test.beforeEach(async ({ host, page }) => {
  await host.loadWithClockStopped();
  await countClicksAs(page, 1);
});

for (const [pointer, device] of Object.entries({ mouse: LAPTOP, finger: PHONE })) {
  test.describe(`with a ${pointer}`, () => {
    test.use(device);

    for (const [title, { name, scene }] of Object.entries(BUTTONS)) {
      test.describe(title, () => {
        test.beforeEach(async ({ host, page }) => {
          await host.show({ prompt: scry(1), ...scene });
          await page.clock.runFor(LONG_ENOUGH);
        });

        test("a second press, up to 0.6 s later, does not answer the next prompt", async ({
          host,
          page,
          gestures,
        }) => {
          const at = await pointOn(button(page, name));
          const meant = [];
          for (const [index, apart] of [50, 300, TOO_SOON].entries()) {
            await host.showOnSubmit(scry(index + 2));
            await gestures.tapAt(at);
            meant.push(index + 1);
            await page.clock.runFor(apart);
            await gestures.tapAt(at);
            expect(await answered(host), `${apart} ms apart`).toEqual(meant);
            await page.clock.runFor(LONG_ENOUGH);
          }
        });

        test("of presses 0.5 s apart, the third answers the next prompt", async ({
          host,
          page,
          gestures,
        }) => {
          const at = await pointOn(button(page, name));
          await host.showOnSubmit(scry(2));
          for (const [index, meant] of [[1], [1], [1, 2]].entries()) {
            await countClicksAs(page, pointer === "mouse" ? index + 1 : 1);
            await gestures.tapAt(at);
            expect(await answered(host), `press ${index + 1}`).toEqual(meant);
            await page.clock.runFor(500);
          }
        });

        test("a press that began on the last prompt, or too soon, does not count when it ends late", async ({
          host,
          page,
          player,
          gestures,
        }) => {
          const at = await pointOn(button(page, name));
          await player.pointer.press(at);
          await host.show({ prompt: scry(2) });
          await page.clock.runFor(LONG_ENOUGH);
          await player.pointer.release();
          expect(await answered(host), "begun on the last prompt").toEqual([]);

          await page.clock.runFor(LONG_ENOUGH);
          await host.show({ prompt: scry(3) });
          await player.pointer.press(at);
          await page.clock.runFor(LONG_ENOUGH);
          await player.pointer.release();
          expect(await answered(host), "begun too soon").toEqual([]);

          await page.clock.runFor(LONG_ENOUGH);
          await gestures.tapAt(at);
          expect(await answered(host)).toEqual([3]);
        });
      });
    }

    for (const [name, find] of Object.entries({ Confirm: button, "the checkbox": always })) {
      test(`a press that comes too late for a countdown does nothing to ${name} of the next prompt`, async ({
        host,
        page,
        gestures,
      }) => {
        await host.show({ prompt: triggers(1), remembers: true });
        await page.clock.runFor(LONG_ENOUGH);
        await gestures.tap(always(page), button(page));
        await host.show({ prompt: triggers(2) });
        await host.showOnSubmit(triggers(3, ["C", "D"]));
        await expect(button(page, "Stop")).toBeVisible();
        await expect
          .poll(() => page.clock.runFor(250).then(() => answered(host)), { intervals: [0] })
          .toEqual([1, 2]);

        await page.clock.runFor(250);
        await gestures.tapAt(await pointOn(find(page)));
        expect(await answered(host)).toEqual([1, 2]);
        await expect(always(page)).not.toBeChecked();

        await page.clock.runFor(LONG_ENOUGH);
        await gestures.tap(always(page), button(page));
        await expect(always(page)).toBeChecked();
        expect(await answered(host)).toEqual([1, 2, 3]);
      });
    }
  });
}

test("cards can be moved at once, and a fresh copy of the prompt does not put Confirm off again", async ({
  host,
  page,
  player,
  gestures,
}) => {
  await host.show({ prompt: scry(1) });
  await gestures.tap(player.button("Move A to Bottom of library"));
  await page.clock.runFor(LONG_ENOUGH);
  await host.show({ prompt: scry(1) });
  await gestures.tap(button(page));
  await host.expectAnswers([["B"], ["A"]]);
});

test("a key, and a click with no position, count at once", async ({ host, page, player }) => {
  const ways = {
    Enter: (target: Locator) => target.press("Enter"),
    Space: (target: Locator) => target.press("Space"),
    "a screen reader": (target: Locator) => target.evaluate((element: HTMLElement) => element.click()),
  };
  const meant: number[] = [];
  for (const [title, { name, scene }] of Object.entries(BUTTONS)) {
    for (const [way, press] of Object.entries(ways)) {
      meant.push(meant.length + 1);
      await host.start({ prompt: scry(meant.length), ...scene });
      await press(button(page, name));
      expect(await answered(host), `${way} on ${title}`).toEqual(meant);
    }
  }

  await host.start({ prompt: triggers(99), remembers: true });
  await always(page).press("Space");
  await expect(always(page)).toBeChecked();
  await player.press("Control+Enter");
  expect(await answered(host)).toEqual([...meant, 99]);
});

test("a key counts after a press that came too soon", async ({ host, page, gestures }) => {
  await host.show({ prompt: scry(1) });
  await gestures.tapAt(await pointOn(button(page)));
  await host.expectAnswers();
  await button(page).press("Enter");
  await host.expectAnswers([["A", "B"], []]);
});

test("a screen reader's click counts after an early press that ended in no click", async ({ host, page }) => {
  await host.show({ prompt: scry(1) });
  const { x, y } = await pointOn(button(page));
  // A press of the right button has a `pointerdown` and a `pointerup`, but no click.
  await page.mouse.click(x, y, { button: "right" });
  await page.clock.runFor(LONG_ENOUGH);
  await button(page).dispatchEvent("click", { detail: 1, clientX: x, clientY: y });
  await host.expectAnswers([["A", "B"], []]);
});

test.describe("Playwright waits the arming out by itself", () => {
  const PLACES = {
    "in view": { name: "Confirm", scene: {}, css: "" },
    "that is a host's PromptButton": { name: "Done", scene: { assembly: "withOwnButtons" }, css: "" },
    "below the fold": { name: "Confirm", scene: {}, css: "#root { margin-top: 200vh }" },
    "scrolled out of a panel": {
      name: "Confirm",
      scene: {},
      css: "#root { height: 600px; overflow: auto } #root > div { margin-top: 1500px }",
    },
  } satisfies Record<string, { name: string; scene: Scene; css: string }>;

  for (const [place, { name, scene, css }] of Object.entries(PLACES)) {
    test(`for a click on a Confirm ${place}`, async ({ host, page }) => {
      await host.restyle(css);
      await host.show({ prompt: scry(1), ...scene });
      await expect(button(page, name)).toBeDisabled();
      await Promise.all([button(page, name).click(), page.clock.resume()]);
      await host.expectAnswers([["A", "B"], []]);
    });
  }

  test("to tick the checkbox", async ({ host, page }) => {
    await host.show({ prompt: triggers(1), remembers: true });
    await expect(always(page)).toBeDisabled();
    await Promise.all([always(page).check(), page.clock.resume()]);
    await expect(always(page)).toBeChecked();
  });
});

test.describe("a prompt arms only once it is shown", () => {
  const HIDING: Record<string, { scene?: Scene; css?: string }> = {
    "has the hidden attribute": { scene: { hidden: true } },
    "is in a hidden Activity": { scene: { frame: "activity", hidden: true } },
    "is in a closed PromptDialog": { scene: { frame: "dialog", closed: true } },
    "is in a sheet of no height": {
      css: "#root { position: fixed; inset: auto 0 0; height: 0; overflow: hidden }",
    },
    "is in a drawer off the screen": { css: "#root { position: fixed; inset: 0; translate: 100% }" },
    "is in a drawer under the host's clipped board": {
      css: "body { position: relative; height: 100vh; overflow: clip } #root { position: absolute; inset: 100% 0 auto }",
    },
    "is in a drawer below a page that does not scroll": {
      css: "html { overflow: hidden } #root { position: absolute; inset: 100vh 0 auto }",
    },
    "is covered": { css: 'body::after { content: ""; position: fixed; inset: 0; z-index: 99 }' },
  };

  for (const [how, { scene, css = "" }] of Object.entries(HIDING)) {
    test(`if at first it ${how}`, async ({ host, page, gestures }) => {
      await host.restyle(css);
      await host.show({ prompt: scry(1), ...scene });
      await page.clock.runFor(2 * LONG_ENOUGH);
      await host.restyle("");
      await host.show({ hidden: false, closed: false });
      await expect(button(page)).toBeVisible();
      await page.clock.runFor(TOO_SOON);
      await gestures.tapAt(await pointOn(button(page)));
      await host.expectAnswers();

      await page.clock.runFor(LONG_ENOUGH);
      await gestures.tapAt(await pointOn(button(page)));
      await host.expectAnswers([["A", "B"], []]);
    });
  }
});

test.describe("a prompt arms if it is seen at both ends of its 0.7 s", () => {
  const COVER = 'body::after { content: ""; position: fixed; inset: 0; z-index: 99 }';

  /** Leaves only this many pixels of the prompt above the foot of the window. */
  const showing = (pixels: number): string =>
    `body { margin: 0 } #root { padding-top: calc(100vh - ${pixels}px) }`;

  const isArming = (page: Page): Promise<boolean> =>
    button(page).evaluate((confirm) => confirm.hasAttribute("data-arming"));

  test("which takes only a sliver in view, but one that is neither transparent nor covered", async ({
    host,
    page,
  }) => {
    const CASES = [
      { css: `${showing(200)} #root { opacity: 0 }`, arms: false },
      { css: `${showing(200)} ${COVER}`, arms: false },
      { css: `${showing(6)} ${COVER}`, arms: false },
      { css: showing(6), arms: true },
      { css: "#root { height: 300px; overflow: auto } #root > div { margin-top: 294px }", arms: true },
      { css: "#root > div { display: contents; opacity: 0 }", arms: true },
    ];
    for (const { css, arms } of CASES) {
      await host.restyle(css);
      await host.start({ prompt: scry(1) });
      await page.clock.runFor(2 * LONG_ENOUGH);
      expect.soft(await isArming(page), css).toBe(!arms);
    }
  });

  test("and not if it is covered after 30 ms", async ({ host, page }) => {
    await host.show({ prompt: scry(1) });
    await page.clock.runFor(30);
    await host.restyle(COVER);
    await page.clock.runFor(2 * LONG_ENOUGH);
    await host.restyle("");
    await page.clock.runFor(TOO_SOON);
    expect(await isArming(page)).toBe(true);
    await page.clock.runFor(LONG_ENOUGH);
    await expect(button(page)).toBeEnabled();
  });

  test("also while the host mounts its root anew twice a second", async ({ host, page }) => {
    const seen = [];
    for (const rootKey of [0, 1, 2, 3]) {
      await host.show({ prompt: scry(1), assembly: "withKeyedRoot", rootKey });
      seen.push(await isArming(page));
      await page.clock.runFor(500);
    }
    expect(seen).toEqual([true, true, false, false]);
  });
});

test("an effect can confirm in the click that brings its prompt", async ({ host, page, gestures }) => {
  await host.show({ prompt: null, assembly: "confirmingAtOnce", chat: true });
  await button(page, "Concede").evaluate((cast, prompt) => {
    cast.addEventListener("click", () => window.host.show({ prompt }));
  }, scry(1));
  await gestures.tapAt(await pointOn(button(page, "Concede")));
  await host.expectAnswers([["A", "B"], []]);
});

test("canConfirm is false while each prompt arms", async ({ host, page }) => {
  const canConfirm = (): Promise<string | null> => button(page, "Outside").getAttribute("data-can-confirm");
  for (const promptId of [1, 2]) {
    await host.show({ prompt: scry(promptId), assembly: "withOwnButtons" });
    await page.clock.runFor(TOO_SOON);
    expect(await canConfirm()).toBe("false");
    await page.clock.runFor(LONG_ENOUGH);
    await expect.poll(canConfirm).toBe("true");
  }
});
