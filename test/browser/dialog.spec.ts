import type { Locator } from "@playwright/test";
import { boxOf, pointOn } from "./support/geometry.ts";
import { recording, scryPrompt } from "./support/prompts.ts";
import { PHONE, PHONE_ON_ITS_SIDE } from "./support/screens.ts";
import { expect, test } from "./support/test.ts";

test.use({ build: "react19" });

test.describe("over a page with a chat", () => {
  test.beforeEach(({ host }) => host.open(scryPrompt(["A", "B"]), { frame: "dialog", chat: true }));

  test("it opens on the first card, and a click beside it does not dismiss it", async ({ page, player }) => {
    await expect(player.grip("A")).toBeFocused();
    const { x, y } = await pointOn(page.getByRole("textbox"));
    await page.mouse.click(x, y);
    await expect(page.getByRole("textbox")).not.toBeFocused();
    await expect(page.getByRole("dialog")).toBeVisible();
  });

  test("Escape does not dismiss it, and a second Escape shrinks it with the work kept", async ({
    page,
    host,
    player,
  }) => {
    await player.click("Move B up");
    await player.press("Escape");
    await expect(page.getByRole("dialog")).toBeVisible();
    // To the browser, a look at the page counts as a gesture between two Escapes.
    await player.press("Escape", "Escape");
    await expect(page.getByRole("button", { name: "Back to prompt" })).toBeFocused();
    await expect(page.getByRole("dialog")).toBeHidden();
    await player.press("Enter");
    await player.click("Confirm");
    await host.expectAnswers([["B", "A"], []]);
  });

  test("View battlefield gives the page back, and the work is kept", async ({ page, host, player }) => {
    await player.drag("A", player.bin("libraryBottom"));
    await page.getByRole("button", { name: "View battlefield" }).click();
    await expect(player.prompt).toBeHidden();
    await page.getByRole("textbox").click();
    await page.keyboard.type("1 sec");
    await expect(page.getByRole("textbox")).toHaveValue("1 sec");
    await page.getByRole("button", { name: "Back to prompt" }).click();
    await player.drag("B", player.item("A"), 0.9, 0.9);
    await player.click("Confirm");
    await host.expectAnswers([[], ["A", "B"]]);
  });

  test("the next prompt takes over its focus", async ({ host, player }) => {
    await host.showOnSubmit(scryPrompt(["C", "D"], { promptId: 2 }));
    await player.click("Confirm");
    await expect(player.grip("C")).toBeFocused();
  });
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("the bar over the battlefield tells of the answer, a rejection and the next prompt", async ({
    host,
    player,
    page,
  }) => {
    await host.open(scryPrompt(["A"]), { frame: "dialog" });
    await player.click("Confirm");
    await page.getByRole("button", { name: "View battlefield" }).tap();
    const bar = page.getByRole("region", { name: "Game prompt" });
    await expect(bar).toContainText("Answer sent");

    await host.show({ error: { code: "illegal", message: "Not now", promptId: 1 } });
    await player.expectInView(bar.getByText("The answer did not go through: Not now"));
    await host.show({ prompt: scryPrompt(["B"], { promptId: 2 }) });
    await player.expectInView(bar.getByText("A new prompt is waiting"));
  });
});

const TABLET = { ...PHONE, viewport: { width: 820, height: 600 } };
const INSET = 59;

for (const [screen, device] of Object.entries({
  "an upright phone": PHONE,
  "a phone on its side": PHONE_ON_ITS_SIDE,
  "a tablet": TABLET,
})) {
  test.describe(`on ${screen} with a notch`, () => {
    test.use(device);

    test("the dialog, a look and the bar keep clear of all four safe areas", async ({
      host,
      player,
      page,
      devtools,
    }) => {
      async function expectClear(target: Locator): Promise<void> {
        const { x, y, width, height } = await boxOf(target);
        const { viewport } = device;
        const margins = [x, y, viewport.width - x - width, viewport.height - y - height];
        expect.soft(Math.min(...margins), String(target)).toBeGreaterThanOrEqual(INSET);
      }
      await host.load();
      const insets = { top: INSET, right: INSET, bottom: INSET, left: INSET };
      await devtools.send("Emulation.setSafeAreaInsetsOverride", { insets });
      await host.show({ prompt: recording("triggers-50"), frame: "dialog" });
      for (const part of ['[data-part="header"]', "[data-zone]", '[data-part="footer"]'])
        await expectClear(player.prompt.locator(part));
      await expectClear(page.getByRole("button", { name: "View battlefield" }));

      await player
        .button(/^Look at/)
        .first()
        .press("Enter");
      await expectClear(player.look);
      await player.press("Escape");

      await host.show({ error: { code: "illegal", message: "Not now. ".repeat(12) } });
      await page.getByRole("button", { name: "View battlefield" }).press("Enter");
      await expectClear(page.getByRole("region", { name: "Game prompt" }));
    });
  });
}
