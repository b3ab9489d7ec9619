import { boxOf, comeToRest, near } from "./support/geometry.ts";
import { recording } from "./support/prompts.ts";
import { PHONE } from "./support/screens.ts";
import { expect, test, USES_CLOCK } from "./support/test.ts";

test.use(USES_CLOCK);

test.describe("on a phone whose page is scrolled to Confirm, with the header above the screen", () => {
  test.use(PHONE);

  test.beforeEach(async ({ host, player, page }) => {
    await page.clock.install();
    await host.load();
    await host.restyle("#root { padding-bottom: 100vh; overflow: hidden }");
    await host.show({ prompt: { ...recording("reorder-recruiter-44"), promptId: 1 } });
    await player.click("Confirm");
    await page.evaluate(() => scrollTo(0, 200));
    await expect(player.prompt.getByRole("heading").first()).not.toBeInViewport();
  });

  test("the reason for a rejection is in view, and covers no card once the header is", async ({
    host,
    player,
    page,
  }) => {
    const confirm = await boxOf(player.button("Confirm"));
    await host.show({ error: { code: "illegal", message: "Not now", promptId: 1 } });
    const reason = player.prompt.getByRole("alert");
    await player.expectInView(reason);
    expect(await boxOf(player.button("Confirm"))).toEqual(near(confirm));

    await page.evaluate(() => scrollTo(0, 0));
    await comeToRest(reason);
    const { y, height } = await boxOf(reason);
    expect(y + height).toBeLessThanOrEqual((await boxOf(player.prompt.locator("[data-zone]"))).y);
  });

  test("Answer again is in view", async ({ player, page }) => {
    await page.clock.fastForward(60_000);
    await player.expectInView(player.button("Answer again"));
  });
});
