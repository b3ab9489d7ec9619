import { boxOf } from "../support/geometry.ts";
import { scryPrompt } from "../support/prompts.ts";
import { expect, test } from "./test.ts";

const prompt = scryPrompt(["A", "B", "C"]);

for (const order of ["before", "after"] as const) {
  test.describe(`with Tailwind's stylesheet ${order} the kit's`, () => {
    test("utilities on className apply, and the cards fit what they leave", async ({ stack, player }) => {
      await stack.open({ shell: "page", prompt, className: "max-w-md rounded-none bg-black mx-0" }, order);
      await expect(player.prompt).toHaveCSS("width", "448px");
      await expect(player.prompt).toHaveCSS("border-radius", "0px");
      await expect(player.prompt).toHaveCSS("background-color", "rgb(0, 0, 0)");
      expect((await boxOf(player.prompt)).x).toBe(0);
      for (const id of ["A", "B", "C"]) await player.expectInView(player.item(id));
    });

    test("the reset leaves the prompt centred, and its buttons drawn", async ({ stack, player }) => {
      await stack.open({ shell: "page", prompt: scryPrompt(["A"]), className: "shadow" }, order);
      const { x, width } = await boxOf(player.prompt);
      expect(x).toBeGreaterThan(0);
      expect(2 * x + width).toBe(stack.page.viewportSize()!.width);
      await expect(player.button("Confirm")).not.toHaveCSS("background-color", "rgba(0, 0, 0, 0)");
      await expect(player.button("Confirm")).not.toHaveCSS("border-radius", "0px");
    });
  });
}
