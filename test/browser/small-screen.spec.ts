import { setTimeout } from "node:timers/promises";
import type { Locator } from "@playwright/test";
import { findSidewaysOverflow } from "./support/layout.ts";
import { test } from "./support/phone.ts";
import { FIVE_ZONES, recording, scryPrompt, uneven } from "./support/prompts.ts";
import { expect } from "./support/test.ts";

test.use({ viewport: { width: 320, height: 360 } });

const DOUBLE_TAP = 400;

const PROMPTS = {
  "five bins": scryPrompt(uneven(["A", "B", "C"]), { zones: FIVE_ZONES }),
  "a 300-character name": scryPrompt(["W".repeat(300), "B"]),
  "a source card": recording("reorder-ponder"),
  "triggers with targets": recording("triggers-targeting"),
  "50 triggers": recording("triggers-50"),
};

for (const within of ["page", "promptDialog"] as const) {
  test.describe(`at 320 by 360, in a ${within}`, () => {
    test("nothing scrolls sideways, targets are 44 px, and Confirm is in view", async ({
      page,
      host,
      player,
    }) => {
      const expectFit = async (name: string): Promise<void> => {
        const small = await page.locator(".mpk button:visible").evaluateAll((buttons) =>
          buttons
            .filter((button) => {
              const { width, height } = button.getBoundingClientRect();
              return Math.min(width, height) < 43.9;
            })
            .map((button) => button.ariaLabel ?? button.textContent),
        );
        expect(small, name).toEqual([]);
        expect(await findSidewaysOverflow(player.prompt), name).toEqual([]);
        await player.expectInView(player.button("Confirm"));
      };
      await host.open(null, { within });
      for (const [name, prompt] of Object.entries(PROMPTS)) {
        await host.show({ prompt });
        await expectFit(name);
      }
      await player.button("Group alike").tap();
      await expectFit("groups");
      await host.show({ error: "The engine did not expect this answer. ".repeat(10) });
      await expectFit("a long error");
    });

    test("five bins each take a card by taps", async ({ host, player }) => {
      await host.open(scryPrompt(["A", "B", "C", "D", "E"], { zones: FIVE_ZONES }), { within });
      // Playwright scrolls in no time, and two quick taps on one spot of the screen would be a double tap.
      const tap = (target: Locator) => target.tap().then(() => setTimeout(DOUBLE_TAP));
      for (const [card, bin] of Object.entries({
        E: "Hand",
        D: "Exile",
        C: "Graveyard",
        B: "Bottom of library",
      })) {
        await tap(player.face(card));
        await tap(player.button(`Move ${card} to ${bin}`));
      }
      await tap(player.grip("E"));
      await tap(player.grip("A"));
      await player.expectInView(player.button("Confirm"));
      await player.button("Confirm").tap();
      await host.expectAnswers([["E", "A"], ["B"], ["C"], ["D"], []]);
    });
  });
}
