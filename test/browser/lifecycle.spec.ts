// The host replaces, disables, hides or answers the prompt while the player is at work.
import { pointOn } from "./support/geometry.ts";
import { MARKUP } from "./support/markup.ts";
import { numbered, scryPrompt } from "./support/prompts.ts";
import { playRound, SCRY_3 } from "./support/round.ts";
import { expect, test } from "./support/test.ts";

test.use({ build: "react19" });

const first = scryPrompt(["A", "B"]);

test.describe("in mid-drag", () => {
  test.beforeEach(async ({ host, player }) => {
    await host.open(first);
    await player.click("Move B up");
    await player.lift("A");
    await player.pointer.moveTo(await pointOn(player.bin("libraryBottom")));
  });

  test("a fresh copy of the prompt changes nothing: work and drag go on", async ({ host, player }) => {
    await host.show({ prompt: first });
    await expect(player.ghost).toBeVisible();
    await player.expectShown([["B", "A"], []]);
    await player.drop();
    await player.click("Confirm");
    await host.expectAnswers([["B"], ["A"]]);
  });

  test("another prompt, with the same cards, ends the drag and starts afresh", async ({ host, player }) => {
    await host.show({ prompt: { ...first, promptId: 2 } });
    await expect(player.ghost).toHaveCount(0);
    await expect(player.gap).toHaveCount(0);
    await player.drop(await pointOn(player.button("Confirm")));
    await host.expectAnswers();
    await player.expectShown([["A", "B"], []]);
    await player.drag("B", player.bin("libraryBottom"));
    await player.click("Confirm");
    await host.expectAnswers([["A"], ["B"]]);
  });

  test("disabling the prompt cancels the drag and keeps the work", async ({ host, player }) => {
    await host.show({ disabled: true });
    await expect(player.ghost).toHaveCount(0);
    await host.show({ disabled: false });
    await player.drop();
    await player.click("Confirm");
    await host.expectAnswers([["B", "A"], []]);
  });
});

test("after silence the player can answer again, and drag again", async ({ host, player }) => {
  await host.open(first);
  await player.click("Move B up", "Confirm", "Answer again");
  await expect(player.button("Confirm")).toBeFocused();
  await player.drag("A", player.bin("libraryBottom"));
  await player.click("Confirm");
  await host.expectAnswers([["B", "A"], []], [["B"], ["A"]]);
});

test("work is kept while it is hidden, and a prompt that came meanwhile is drawn when shown", async ({
  host,
  player,
}) => {
  const [hidden, shown] = [{ style: { display: "none" } }, { style: {} }];
  await host.open(scryPrompt(["A", "B"]));
  await player.click("Move B up");
  await host.show(hidden);
  await expect(player.prompt).toBeHidden();
  await host.show(shown);
  await player.drag("A", player.bin("libraryBottom"));
  await player.click("Confirm");
  await host.expectAnswers([["B"], ["A"]]);

  await player.prompt.page().setViewportSize({ width: 1100, height: 1800 });
  await host.show({ ...hidden, prompt: scryPrompt(numbered(100)) });
  await host.show(shown);
  await expect(player.button("Move Card 12 up")).toBeVisible();
});

test("hidden in mid-drag, it moves nothing and can be answered when shown", async ({ host, player }) => {
  await host.open(SCRY_3);
  const to = await pointOn(player.bin("libraryBottom"));
  await player.lift("A");
  await host.show({ style: { display: "none" } });
  await player.drop(to);
  await host.show({ style: {} });
  await playRound(host, player);
});

test("unmounted in mid-drag, it gives the pointer and Escape back to the page", async ({
  page,
  host,
  player,
}) => {
  await host.open(SCRY_3, { chat: true });
  await player.lift("A");
  await host.show({ prompt: null });
  await expect(page.locator(MARKUP.ghostLayer)).toHaveCount(0);
  await player.press("Escape");
  expect(await host.keysHeard()).toContain("keydown Escape");
  await player.drop({ x: 700, y: 200 });
  await page.getByRole("textbox").click();
  await expect(page.getByRole("textbox")).toBeFocused();
  await host.show({ prompt: SCRY_3 });
  await playRound(host, player);
});

test("unmounted in mid-submit, it ignores the late failure", async ({ page, host, player }) => {
  await host.open(scryPrompt(["A"]));
  const socket = await page.evaluateHandle(() => {
    const pending = { fail: (_reason: Error) => {} };
    window.host.show({
      onSubmit: () =>
        new Promise((_, reject) => {
          pending.fail = reject;
        }),
    });
    return pending;
  });
  await player.click("Confirm");
  await page.evaluate(() => window.host.unmount());
  await host.show({ prompt: scryPrompt(["B"]) });
  await socket.evaluate(({ fail }) => fail(new Error("The socket closed.")));
  await player.click("Confirm");
  await expect(page.getByRole("alert")).toHaveCount(0);
  await host.expectAnswers([["A"], []], [["B"], []]);
});

const RECIPES = { readyMade: "sends what onChange gave", fromParts: "forces a confirm" } as const;

for (const assembly of ["readyMade", "fromParts"] as const) {
  test.describe(`a timer that ${RECIPES[assembly]}`, () => {
    test.beforeEach(async ({ host, player }) => {
      await host.open(scryPrompt(["A", "B", "C"]), { assembly });
      await player.grip("C").press("2");
    });

    test("in mid-drag gives one answer, which the screen shows", async ({ host, player }) => {
      await player.lift("A");
      await player.pointer.moveTo(await pointOn(player.item("B"), 0.3));
      await expect(player.gap).toHaveText("2");
      await host.show({ timeIsUp: true });
      await expect(player.ghost).toBeHidden();
      await player.drop();

      await player.button("Confirm").click({ force: true });
      await host.expectAnswers([["A", "B"], ["C"]]);
      await player.expectShown([["A", "B"], ["C"]]);
      await expect(player.grip("A")).toHaveText("1");
    });

    test("while a card is held gives one answer, which the screen shows", async ({ host, player }) => {
      await player.grip("A").press("Space");
      await player.press("ArrowDown");
      await host.show({ timeIsUp: true });
      await player.press("Escape", "Control+Enter");
      await host.expectAnswers([["B", "A"], ["C"]]);
      await player.expectShown([["B", "A"], ["C"]]);
    });
  });
}
