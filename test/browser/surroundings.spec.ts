import { pointOn } from "./support/geometry.ts";
import { Player } from "./support/player.ts";
import { mouse } from "./support/pointers.ts";
import { numbered, scryPrompt } from "./support/prompts.ts";
import { playRound, SCRY_3 } from "./support/round.ts";
import { expect, test } from "./support/test.ts";

for (const within of ["transformed", "scaled", "zoomed", "clipped", "scrolled"] as const) {
  test(`it works under a ${within} ancestor`, async ({ host, player }) => {
    await host.open(SCRY_3, { within });
    await playRound(host, player);
  });
}

for (const within of ["shadowRoot", "iframe"] as const) {
  test.describe(`in a host's ${within}`, () => {
    let player: Player;
    test.beforeEach(async ({ page, host }) => {
      const scope = within === "iframe" ? page.frameLocator("iframe") : page;
      player = new Player(scope.locator("[data-prompt]"), mouse(page));
      await host.open(SCRY_3, { within });
    });

    test("it works, far rows included", async ({ host }) => {
      await playRound(host, player);
      await host.show({ prompt: scryPrompt(numbered(100)), layout: "list" });
      await player.item("Card 80").scrollIntoViewIfNeeded();
      await expect(player.button("Move Card 80 up")).toBeVisible();
      await host.show({ prompt: scryPrompt(numbered(400)), layout: "auto" });
      await player.item("Card 380").scrollIntoViewIfNeeded();
      await expect(player.face("Card 380")).toBeVisible();
    });

    test("keys that come in a burst all count", async ({ host, devtools }) => {
      await player.grip("A").focus();
      const CONTROL = 2;
      const burst = [
        { key: " " },
        { key: "ArrowDown" },
        { key: "ArrowRight" },
        { key: "ArrowRight" },
        { key: "Enter", modifiers: CONTROL },
      ];
      await Promise.all(
        burst.map((key) => devtools.send("Input.dispatchKeyEvent", { type: "rawKeyDown", ...key })),
      );
      await host.expectAnswers([["B", "C"], ["A"]]);
    });
  });
}

test("in a modal dialog it works, and Escape ends a drag or a hold, not the dialog", async ({
  page,
  host,
  player,
}) => {
  await host.open(SCRY_3, { within: "modal" });
  await player.lift("A");
  await player.press("Escape");
  await player.drop(await pointOn(player.bin("libraryBottom")));
  await player.grip("A").click();
  await player.press("ArrowDown", "Escape");
  expect(await host.keysHeard()).not.toContain("keydown Escape");
  await playRound(host, player);

  await player.press("Escape");
  await expect(page.getByRole("dialog")).toBeHidden();
});

test("no button submits a form around it", async ({ page, host, player }) => {
  await host.open(scryPrompt(["A", "A", "A", "B"]), { within: "form", layout: "list" });
  await player.click(
    "Move B up",
    "Move B down",
    "Move B first",
    "Move all to Bottom of library",
    "Undo",
    "Group alike",
  );
  await player.click(
    "Details of A x3",
    "Take one out of A x3",
    "Cancel",
    "Ungroup A x3",
    "Reset",
    /Pick up B/,
  );
  await player.press("Enter", "Control+Enter");
  await host.expectAnswers([["A", "A-2", "A-3", "B"], []]);
  await page.getByRole("button", { name: "Submitted 0 times" }).click();
  await expect(page.getByRole("button", { name: "Submitted" })).toHaveText("Submitted 1 times");
});

test("two prompts with the same cards keep apart", async ({ page, host, player: { prompt, pointer } }) => {
  const [upper, lower] = [new Player(prompt.first(), pointer), new Player(prompt.last(), pointer)];
  await host.open(scryPrompt(["A", "B"]), { second: scryPrompt(["A", "B"], { promptId: 2 }) });
  const ids = await page.locator("[id]").evaluateAll((elements) => elements.map(({ id }) => id));
  expect(ids).toEqual([...new Set(ids)]);

  await upper.drag("A", lower.bin("libraryBottom"));
  await lower.drag("B", lower.bin("libraryBottom"));
  await upper.grip("A").click();
  await upper.press("ArrowDown", "Control+Enter");
  await lower.click("Confirm");
  await host.expectAnswers([["B", "A"], []], [["A"], ["B"]]);
  expect((await host.replies()).map(({ promptId }) => promptId)).toEqual([1, 2]);
});
