// The bins take nothing from the host's page but the direction of their own text.
import type { Locator } from "@playwright/test";
import { numbered, reorderPrompt, scryPrompt } from "./support/prompts.ts";
import { expect, test } from "./support/test.ts";

const boxesIn = (prompt: Locator): Promise<string[]> =>
  prompt
    .locator("button, [data-part]")
    .evaluateAll((all) => all.map((each) => JSON.stringify(each.getBoundingClientRect())));

test("an ancestor with one of the kit's attributes changes nothing", async ({ page, host, player }) => {
  await host.load();
  for (const prompt of [scryPrompt(["A", "B", "C"]), reorderPrompt(numbered(44))]) {
    await host.start({ prompt });
    const plain = await boxesIn(player.prompt);
    for (const [name, value] of [
      ["steps", "1"],
      ["form", "card"],
      ["rank", "beside"],
      ["fitted", ""],
    ] as const) {
      await page.evaluate(
        (data) => {
          document.body.dataset[data.name] = data.value;
        },
        { name, value },
      );
      expect(await boxesIn(player.prompt), `data-${name}`).toEqual(plain);
      await page.evaluate((key) => delete document.body.dataset[key], name);
    }
  }
});

test("arrows follow the prompt's own direction, and a change of it", async ({ page, host, player }) => {
  // The icon is an arrow that points up, until it is turned.
  const turn = (): Promise<string> =>
    player.button("Move B up").evaluate((button) => getComputedStyle(button, "::before").rotate);
  const [left, right] = ["-90deg", "90deg"];
  await host.open(reorderPrompt(["A", "B", "C"]), { dir: "rtl" });
  await expect.poll(turn).toBe(right);
  await page.locator("#root").evaluate((root) => root.setAttribute("dir", "ltr"));
  await expect.poll(turn).toBe(left);

  await host.open(reorderPrompt(["A", "B", "C"]), { dir: "rtl", frame: "shadowRoot" });
  await expect.poll(turn).toBe(right);
});
