import { scryPrompt } from "../support/prompts.ts";
import { expect, PHONE, test } from "./support/test.ts";

test.use(PHONE);

test("the bar over the battlefield tells of the answer, a rejection and the next prompt", async ({
  game,
  player,
  page,
}) => {
  await game.open(scryPrompt(["A"]), { frame: "dialog" });
  await player.click("Confirm");
  await page.getByRole("button", { name: "View battlefield" }).tap();
  const bar = page.getByRole("region", { name: "Game prompt" });
  await expect(bar).toContainText("Answer sent");

  await game.show({ error: { code: "illegal", message: "Not now", promptId: 1 } });
  await player.expectInView(bar.getByText("The answer was not accepted: Not now"));
  await game.show({ prompt: scryPrompt(["B"], { promptId: 2 }) });
  await player.expectInView(bar.getByText("A new prompt is waiting"));
});
