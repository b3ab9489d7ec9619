import { pointOn } from "./support/geometry.ts";
import { numbered, scryPrompt } from "./support/prompts.ts";
import { playRound, SCRY_3 } from "./support/round.ts";
import { expect, test } from "./support/test.ts";

test("it works while the host renders every frame, with a fresh prompt and new callbacks", async ({
  page,
  host,
  player,
}) => {
  await host.open(SCRY_3);
  await page.evaluate((prompt) => {
    const render = (): void => {
      window.host.show({
        prompt: structuredClone(prompt),
        labels: { count: (count) => `${count}` },
        cardImage: () => undefined,
        renderCard: () => undefined,
        onHighlight: () => {},
      });
      requestAnimationFrame(render);
    };
    render();
  }, SCRY_3);
  await playRound(host, player);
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
  await host.open(SCRY_3, { within: "chat" });
  await player.lift("A");
  await host.show({ prompt: null });
  await expect(page.locator(".mpk-ghost")).toHaveCount(0);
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
    window.host.show({ onSubmit: () => new Promise((_, reject) => (pending.fail = reject)) });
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

for (const prop of ["cardImage", "renderCard"] as const) {
  test(`a ${prop} that throws leaves the text card`, async ({ page, host, player }) => {
    await host.open(SCRY_3);
    await page.evaluate((name) => {
      window.host.show({
        [name]() {
          throw new Error("No art.");
        },
      });
    }, prop);
    await expect(player.item("B")).toContainText("Draw a card.");
    await playRound(host, player);
  });
}

test("a host's card component that throws leaves the text card", async ({ page, host, player, logged }) => {
  await host.open(SCRY_3);
  await page.evaluate(() => {
    const Broken = (): never => {
      throw new Error("No art.");
    };
    window.host.show({ renderCard: () => window.host.createElement(Broken) });
  });
  await expect(player.item("B")).toContainText("Draw a card.");
  await playRound(host, player);
  // React itself reports each error that a boundary catches.
  expect(logged.splice(0).filter((entry) => !entry.includes("No art."))).toEqual([]);
});
