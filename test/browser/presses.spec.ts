// Which presses count: second clicks and taps, held keys, and those that were meant for the last prompt.
import type { CDPSession, Locator } from "@playwright/test";
import { boxOf, contains, pointOn } from "./support/geometry.ts";
import { FIVE_ZONES, numbered, reorderPrompt, scryPrompt, triggerPrompt, WORDY } from "./support/prompts.ts";
import { LAPTOP, PHONE, PHONE_ON_ITS_SIDE } from "./support/screens.ts";
import { expect, test } from "./support/test.ts";

const first = scryPrompt(["A", "B"]);
// It has the size of the first, so its Confirm comes up under the pointer.
const second = scryPrompt(["C", "D"], { promptId: 2 });

for (const remount of [false, true]) {
  test.describe(`a host that shows the next prompt at once, in ${remount ? "a new" : "the same"} component`, () => {
    test.beforeEach(async ({ host }) => {
      await host.open(first, { remount, autoFocus: remount });
      await host.showOnSubmit(second);
    });

    test("gets one answer from a double click", async ({ page, host, player }) => {
      const { x, y } = await pointOn(player.button("Confirm"));
      await expect(player.button("Confirm")).toBeEnabled();
      await page.mouse.dblclick(x, y);
      await player.expectShown([["C", "D"], []]);
      await host.expectAnswers([["A", "B"], []]);
      await expect(player.button("Confirm")).toBeEnabled();
      await page.mouse.click(x, y);
      await host.expectAnswers([["A", "B"], []], [["C", "D"], []]);
    });

    for (const keys of [["Enter"], ["Control", "Enter"]]) {
      test(`gets one answer from a held ${keys.join("+")}`, async ({ page, host, player }) => {
        await player.button("Confirm").focus();
        for (const key of [...keys, "Enter", "Enter"]) await page.keyboard.down(key);
        await expect(player.grip("C")).toBeFocused();
        await expect(player.grip("C")).toHaveAccessibleName(/Pick up C/);
        await player.button("Confirm").focus();
        await page.keyboard.down("Enter");
        for (const key of keys) await page.keyboard.up(key);
        await host.expectAnswers([["A", "B"], []]);
      });
    }
  });
}

test("a press on one prompt's Confirm, released on the next one's, answers neither", async ({
  host,
  player,
}) => {
  await host.open(first);
  await expect(player.button("Confirm")).toBeEnabled();
  await player.pointer.press(await pointOn(player.button("Confirm")));
  await host.show({ prompt: second });
  await player.pointer.release();
  await host.expectAnswers();
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a double tap on Confirm does not answer the next prompt", async ({ host, player, devtools }) => {
    await host.open(scryPrompt(["A", "B"]));
    await host.showOnSubmit(scryPrompt(["C", "D"], { promptId: 2 }));
    const at = await pointOn(player.button("Confirm"));
    await expect(player.button("Confirm")).toBeEnabled();
    // The browser counts taps by these timestamps, not by when they arrive.
    const start = Date.now() / 1000;
    const touches = (["touchStart", "touchEnd", "touchStart", "touchEnd"] as const).map((type, index) =>
      devtools.send("Input.dispatchTouchEvent", {
        type,
        touchPoints: type === "touchStart" ? [at] : [],
        timestamp: start + index * 0.05,
      }),
    );
    await Promise.all(touches);
    await player.button("Move C down").tap();
    await player.expectShown([["D", "C"], []]);
    await host.expectAnswers([["A", "B"], []]);
  });
});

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
        host,
        player,
        gestures,
        page,
        devtools,
      }) => {
        await host.open(prompt, { frame: "dialog", art: "pictures" });
        const dealt = await player.shown();
        await gestures.tapAt(await pointOn(player.item(WORDY[0]!.name), 0.4, 0.5));
        await tapTwice(devtools, player.button("Close"));

        await page.getByRole("button", { name: "View battlefield" }).tap();
        await tapTwice(devtools, page.getByRole("button", { name: "Back to prompt" }));
        await expect(player.prompt).toBeVisible();
        await host.expectAnswers();
        await gestures.tap(player.button("Confirm"));
        await host.expectAnswers(dealt);
      });
    }
  });
}

test.describe("a double click", () => {
  // With no glide, the next card is under the mouse in time for the second click.
  test.use({ reducedMotion: "reduce" });

  // Not for Firefox: as Playwright drives it, it counts each click as a first one.
  for (const layout of ["auto", "list"] as const) {
    for (const [move, piles] of [
      ["to Bottom of library", [["B", "C", "D"], ["A"]]],
      ["down", [["B", "A", "C", "D"], []]],
    ] as const) {
      test(`on "Move A ${move}" does not move the card that slid under it, in layout ${layout}`, async ({
        page,
        host,
        player,
      }) => {
        await host.open(scryPrompt(["A", "B", "C", "D"]), { layout });
        const at = await pointOn(player.button(`Move A ${move}`));
        await page.mouse.dblclick(at.x, at.y);
        await player.expectShown(piles);
        const leavesHole = layout === "auto" && move !== "down";
        expect(contains(await boxOf(player.button(`Move B ${move}`)), at), "B slid under the mouse").toBe(
          !leavesHole,
        );
      });
    }
  }
});

test.describe("repeated clicks", () => {
  const FIVE = ["A", "B", "C", "D", "E"];
  const TRIGGERS = FIVE.map((_, index) => `trigger-${index}`);

  test.use(LAPTOP);

  const PILES = {
    cards: { prompt: reorderPrompt(FIVE), ids: FIVE },
    triggers: {
      prompt: triggerPrompt(FIVE.map((card) => ({ card, oracle: `When ${card} enters, draw.` }))),
      ids: TRIGGERS,
    },
  };

  for (const [kind, { prompt, ids }] of Object.entries(PILES)) {
    test(`a second click on "up" with a still mouse raises the one of the ${kind} that it names`, async ({
      host,
      player,
      page,
    }) => {
      await host.open(prompt);
      const { x, y } = await pointOn(player.button("Move E up"), 0.5, 0.5);
      await page.mouse.click(x, y);
      await player.settle();
      expect(contains(await boxOf(player.button("Move D up")), { x, y })).toBe(true);
      await page.mouse.click(x, y);
      await player.click("Confirm");
      await host.expectAnswers([ids]);
    });

    test(`of four quick clicks on "up" among ${kind}, none undoes the first`, async ({
      host,
      player,
      page,
    }) => {
      await host.open(prompt);
      const { x, y } = await pointOn(player.button("Move E up"), 0.5, 0.5);
      await page.mouse.click(x, y, { clickCount: 4 });
      await player.click("Confirm");
      const order = (await host.answers())[0]![0]!;
      expect(order.indexOf(ids[4]!)).toBeLessThan(4);
      expect(order.filter((id) => id !== ids[4])).toEqual(ids.slice(0, 4));
    });
  }

  test("with five bins, three clicks on Undo with a still mouse take back three moves", async ({
    host,
    player,
    page,
  }) => {
    await host.open(scryPrompt(FIVE, { zones: FIVE_ZONES }), { frame: "dialog" });
    for (const [name, bin] of Object.entries({ A: "3", B: "4", C: "5" })) await player.grip(name).press(bin);
    await player.expectShown([["D", "E"], [], ["A"], ["B"], ["C"]]);
    const { x, y } = await pointOn(player.button("Undo"));
    await page.mouse.click(x, y, { clickCount: 3 });
    await player.click("Confirm");
    await host.expectAnswers([FIVE, [], [], [], []]);
  });
});
