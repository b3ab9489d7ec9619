// A context menu, or another window, can take a release from the page. The mouse then moves with no button down.
import { pointOn } from "./support/geometry.ts";
import { scryPrompt } from "./support/prompts.ts";
import { expect, test } from "./support/test.ts";

for (const moment of ["before a drag", "in mid-drag"]) {
  test(`after a release that was lost ${moment}, a move and a click move nothing`, async ({
    host,
    player,
    page,
    devtools,
  }) => {
    await host.open(scryPrompt(["A", "B", "C"]));
    const to = await pointOn(player.bin("libraryBottom"));
    if (moment === "in mid-drag") await player.lift("A");
    else await player.pointer.press(await pointOn(player.item("A"), 0.3));

    for (const short of [40, 20, 0])
      await devtools.send("Input.dispatchMouseEvent", {
        type: "mouseMoved",
        x: to.x - short,
        y: to.y,
        buttons: 0,
      });
    await expect(player.prompt.locator("[data-dragged]")).toHaveCount(0);
    await page.mouse.click(to.x, to.y);
    await player.recover();
    await player.click("Confirm");
    await host.expectAnswers([["A", "B", "C"], []]);
  });
}
