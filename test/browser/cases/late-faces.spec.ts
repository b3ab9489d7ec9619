import { pointOn } from "../support/geometry.ts";
import { recording } from "../support/prompts.ts";
import { comeToRest } from "../support/scrolling.ts";
import { expect, test } from "./support/test.ts";

test("while the host's faces suspend, a pile scrolls after a move and stays there", async ({
  game,
  player,
  page,
}) => {
  await game.open(recording("triggers-50"), { frame: "suspense", art: "suspending" });
  await player.grip("sa-0").press("Shift+ArrowDown");
  await player.pointer.moveTo(await pointOn(player.item("sa-3")));
  await page.mouse.wheel(0, 1200);
  await expect(player.item("sa-0")).not.toBeInViewport();
  await comeToRest(player.item("sa-0"));
  await expect(player.item("sa-0")).not.toBeInViewport();

  await page.evaluate(() => window.game.deliverFaces());
  await expect(player.item("sa-0")).toContainText("Face of Ajani's Welcome");
  await comeToRest(player.item("sa-0"));
  await expect(player.item("sa-0")).not.toBeInViewport();
  await player.click("Confirm");
  expect((await game.answers())[0]?.[0]?.slice(0, 3)).toEqual(["sa-1", "sa-0", "sa-2"]);
});
