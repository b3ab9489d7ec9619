import { numbered, recording, reorderPrompt, scryPrompt } from "./support/prompts.ts";
import { expect, test } from "./support/test.ts";

const scry = scryPrompt(["A", "B", "C"]);

test("the first Tab reaches the first card", async ({ host, player }) => {
  await host.open(scry);
  await player.press("Tab");
  await expect(player.grip("A")).toBeFocused();
});

for (const frame of ["suspense", "activity"] as const) {
  test(`the chat keeps the keys when ${frame} hides and shows the prompt`, async ({ host, player, page }) => {
    await host.open(scry, { frame, chat: true, autoFocus: true });
    await player.press("Shift+ArrowDown");
    await player.expectShown([["B", "A", "C"], []]);
    await host.chat.click();
    await host.show({ hidden: true });
    await expect(player.prompt).toBeHidden();
    await host.show({ hidden: false });
    await expect(player.prompt).toBeVisible();

    await page.keyboard.type(" 2");
    await player.press("Control+Enter");
    await expect(host.chat).toHaveValue(" 2");
    await host.expectAnswers();
    await player.click("Confirm");
    await host.expectAnswers([["B", "A", "C"], []]);
  });
}

for (const frame of ["iframe", "dialogInIframe"] as const) {
  test(`a chat outside the ${frame} keeps focus through a re-render and the next prompt`, async ({
    host,
    player: outside,
    page,
  }) => {
    const player = outside.inIframe();
    await host.open(scry, { frame, chat: true });
    await player.click("Move A to Bottom of library");
    await host.chat.click();
    await host.show({ prompt: scry });
    await page.keyboard.type("g");
    await host.show({ prompt: scryPrompt(["D", "E"], { promptId: 2 }) });
    await player.expectShown([["D", "E"], []]);
    await page.keyboard.type("g 2");
    await expect(host.chat).toHaveValue("gg 2");
  });
}

test("a dialog that opens in an iframe leaves focus in the chat outside it", async ({
  host,
  player: outside,
  page,
}) => {
  const player = outside.inIframe();
  await host.open(scry, { frame: "iframe", chat: true });
  await host.chat.click();
  await host.show({ frame: "dialogInIframe" });
  await expect(page.frameLocator("iframe").locator("dialog:modal")).toBeVisible();
  await page.keyboard.type("gg 2");
  await expect(host.chat).toHaveValue("gg 2");
  await player.click("Move A to Bottom of library");
  expect((await player.shown())[1]).toEqual(["A"]);
});

test.describe("in a pile that scrolls", () => {
  test.use({ viewport: { width: 360, height: 480 } });
  const goblins = recording("reorder-recruiter-44");
  const first = goblins.input.items[0]!.id;

  test("focus comes back from the battlefield to the card that was moved last", async ({
    host,
    player,
    page,
  }) => {
    await host.open(reorderPrompt(numbered(44)), { frame: "dialog" });
    await player.grip("Card 44").press("Shift+ArrowLeft");
    await page.getByRole("button", { name: "View battlefield" }).click();
    await page.getByRole("button", { name: "Back to prompt" }).press("Enter");
    await expect(player.grip("Card 44")).toBeFocused();
    await player.expectInView(player.item("Card 44"));
  });

  for (const layout of ["auto", "list"] as const) {
    test(`the focused card stays in view through Shift+End, Undo and PageDown, laid out as ${layout}`, async ({
      host,
      player,
    }) => {
      await host.open(goblins, { layout, autoFocus: true });
      for (const key of ["Shift+End", "Control+z"]) {
        await player.press(key);
        await expect(player.grip(first)).toBeFocused();
        await player.expectInView(player.item(first));
      }
      for (const key of ["PageDown", "PageDown", "PageDown", "End", "PageUp"]) {
        await player.press(key);
        await expect(player.grip(first)).not.toBeFocused();
        await player.expectInView(player.prompt.locator("[data-item-id]:focus-within"));
      }
    });

    test(`a card that takes focus while it glides ends up in view, laid out as ${layout}`, async ({
      host,
      player,
      devtools,
    }) => {
      await host.open(goblins, { layout, autoFocus: true });
      const focused = player.prompt.locator("[data-item-id]:focus-within");
      for (const keys of [
        ["Shift+End", "ArrowUp"],
        ["Control+z", "PageDown"],
        ["Shift+End", "PageUp"],
        ["End", "Shift+Home", "ArrowDown"],
        ["Shift+End", "Home", "End"],
      ]) {
        // Glides all but stand still, as if the next key came at once.
        await devtools.send("Animation.setPlaybackRate", { playbackRate: 0.01 });
        await player.press(...keys);
        await devtools.send("Animation.setPlaybackRate", { playbackRate: 1 });
        await player.settle();
        await player.expectInView(focused);
      }
    });
  }
});

for (const remount of [false, true]) {
  test(`after Ctrl+Enter, onHighlight leaves the last prompt's card, in ${remount ? "a new" : "the same"} component`, async ({
    host,
    player,
    page,
  }) => {
    await host.open(scryPrompt(["A", "B"]), { remount });
    await host.showOnSubmit(scryPrompt(["C", "D"], { promptId: 2 }));
    const preview = await page.evaluateHandle(() => {
      const shown = { id: "none" };
      window.host.show({
        onHighlight: (card) => {
          shown.id = card?.id ?? "none";
        },
      });
      return shown;
    });
    await player.grip("A").focus();
    await expect.poll(() => preview.jsonValue()).toEqual({ id: "A" });
    await player.press("Control+Enter");
    await player.expectShown([["C", "D"], []]);
    await expect.poll(async () => (await preview.jsonValue()).id).toMatch(/^(C|none)$/);
  });
}
