import { reorderPrompt } from "./support/prompts.ts";
import { test } from "./support/test.ts";

test("a held card goes to the end that is tapped, or between two rows", async ({ page, host, player }) => {
  await host.open(reorderPrompt(["A", "B", "C", "D"]));
  await player.grip("C").click();
  await page.getByText("Top", { exact: true }).click();
  await player.grip("A").click();
  await page.getByText("Bottom", { exact: true }).click();
  await player.grip("C").click();
  const below = (await player.item("D").boundingBox())!;
  await page.mouse.click(below.x + below.width / 2, below.y - 4);
  await player.click("Confirm");
  await host.expectAnswers([["B", "C", "D", "A"]]);
});
