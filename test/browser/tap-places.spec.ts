import { boxOf } from "./support/geometry.ts";
import { reorderPrompt } from "./support/prompts.ts";
import { test } from "./support/test.ts";

for (const layout of ["list", "auto"] as const) {
  test(`a held card goes to the end that is tapped, or between two others, in layout ${layout}`, async ({
    page,
    host,
    player,
  }) => {
    await host.open(reorderPrompt(["A", "B", "C", "D"]), { layout });
    await player.grip("C").click();
    await page.getByText("Ends up on top").click();
    await player.grip("A").click();
    await page.getByText("Ends up underneath").click();
    await player.grip("C").click();
    const { x, y, width, height } = await boxOf(player.item("D"));
    await (layout === "list"
      ? page.mouse.click(x + width / 2, y - 2)
      : page.mouse.click(x - 2, y + height / 2));
    await player.click("Confirm");
    await host.expectAnswers([["B", "C", "D", "A"]]);
  });
}
