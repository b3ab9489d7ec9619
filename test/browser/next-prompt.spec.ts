import { pointOn } from "./support/geometry.ts";
import { scryPrompt } from "./support/prompts.ts";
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
      await page.mouse.dblclick(x, y);
      await player.expectShown([["C", "D"], []]);
      await host.expectAnswers([["A", "B"], []]);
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

test("a press on one prompt's Confirm, released on the next one's, answers neither", async ({
  host,
  player,
}) => {
  await host.open(first);
  await player.pointer.press(await pointOn(player.button("Confirm")));
  await host.show({ prompt: second });
  await player.pointer.release();
  await host.expectAnswers();
});

test("after silence the player can answer again, and drag again", async ({ host, player }) => {
  await host.open(first);
  await player.click("Move B up", "Confirm", "Answer again");
  await expect(player.button("Confirm")).toBeFocused();
  await player.drag("A", player.bin("libraryBottom"));
  await player.click("Confirm");
  await host.expectAnswers([["B", "A"], []], [["B"], ["A"]]);
});
