// Clicks as a screen reader makes them in Chromium. They look like those of a mouse, but reach any button by its name.
import type { Locator } from "@playwright/test";
import { scryPrompt, triggerPrompt } from "./support/prompts.ts";
import { LAPTOP, PHONE } from "./support/screens.ts";
import { expect, test } from "./support/test.ts";

/** Pointer events, a position in the middle of the target, a `detail` of 1, and no hit test. */
async function activate(target: Locator): Promise<void> {
  await expect(target).toBeEnabled();
  await target.evaluate((button) => {
    const { left, top, width, height } = button.getBoundingClientRect();
    const init = {
      bubbles: true,
      cancelable: true,
      composed: true,
      detail: 1,
      pointerType: "mouse",
      clientX: left + width / 2,
      clientY: top + height / 2,
    };
    for (const type of ["pointerdown", "mousedown", "pointerup", "mouseup", "click"])
      button.dispatchEvent(new PointerEvent(type, init));
  });
}

const triggers = triggerPrompt(
  ["A", "B", "C", "D"].map((card) => ({ card, oracle: `When ${card} enters, draw.` })),
);

for (const [screen, device] of Object.entries({ laptop: LAPTOP, phone: PHONE })) {
  test.describe(`on a ${screen}`, () => {
    test.use(device);

    test("a reorder and a scry are answered by the names of buttons alone", async ({ host, player }) => {
      await host.open(triggers);
      for (const name of ["Move C up", "Move B up", "Move D first", "Move A down", "Confirm"])
        await activate(player.button(name));

      await host.show({ prompt: scryPrompt(["A", "B", "C", "D"], { promptId: 2 }) });
      for (const name of [
        "Move B to Bottom of library",
        /Pick up D/,
        /Put D in the place of A/,
        "Move A last",
        "Confirm",
      ])
        await activate(player.button(name));

      await host.expectAnswers(
        [["trigger-3", "trigger-1", "trigger-0", "trigger-2"]],
        [["D", "C", "A"], ["B"]],
      );
    });
  });
}

test("Look at looks, also with another card in hand", async ({ host, player }) => {
  await host.open(scryPrompt(["A", "B", "C"]), { art: "pictures" });
  await activate(player.button(/Pick up A/));
  await activate(player.button("Look at C"));
  expect(await player.shown()).toEqual([["A", "B", "C"], []]);
  await expect(player.look).toHaveAccessibleName("C");
});
