import { scryPrompt } from "./support/prompts.ts";
import { LAPTOP } from "./support/screens.ts";
import { expect, test } from "./support/test.ts";

test.use(LAPTOP);

test("a look outlasts a resize where a second showPopover() throws, as in Chrome 114", async ({
  host,
  page,
  player,
}) => {
  await host.open(scryPrompt(["A", "B", "C"]), { art: "pictures" });
  await page.evaluate(() => {
    const show = Reflect.get(HTMLElement.prototype, "showPopover");
    HTMLElement.prototype.showPopover = function () {
      if (this.matches(":popover-open")) throw new DOMException("It is open.", "InvalidStateError");
      show.call(this);
    };
  });
  await player.button("Look at B").press("Enter");
  const { x } = (await player.look.boundingBox())!;
  await page.setViewportSize({ width: 600, height: 600 });
  await expect.poll(async () => (await player.look.boundingBox())!.x).not.toBe(x);
  await expect(player.look).toBeInViewport();
});
