import { expect, type CDPSession, type Locator } from "@playwright/test";
import { boxOf, comeToRest, isUncovered, pointOn, within } from "./geometry.ts";
import type { Player } from "./player.ts";
import type { Point } from "./pointers.ts";

/** Lets at least this many milliseconds pass in the page. */
export function pause({ prompt }: Player, length: number): Promise<unknown> {
  return prompt.page().evaluate((delay) => new Promise((done) => setTimeout(done, delay)), length);
}

/** A finger moves off at once, so that it is never taken for a long press, and stops before it lifts. */
export async function swipe(player: Player, from: Point, to: Point): Promise<void> {
  const { pointer } = player;
  const at = (share: number): Point => ({
    x: from.x + (to.x - from.x) * share,
    y: from.y + (to.y - from.y) * share,
  });
  await Promise.all([pointer.press(from), pointer.moveTo(at(0.3))]);
  await pointer.moveTo(at(0.6));
  await pointer.moveTo(to);
  await pause(player, 100);
  await pointer.release();
}

/** A swipe of a tenth of a second that lifts at full speed. Its events carry their times, so no machine slows it. */
function flick(devtools: CDPSession, from: Point, to: Point): Promise<unknown> {
  const start = Date.now() / 1000 - 0.1;
  const send = (type: "touchStart" | "touchMove" | "touchEnd", share: number): Promise<unknown> =>
    devtools.send("Input.dispatchTouchEvent", {
      type,
      touchPoints: type === "touchEnd" ? [] : [{ x: from.x, y: from.y + (to.y - from.y) * share }],
      timestamp: start + share * 0.1,
    });
  const moves = (): Promise<unknown>[] => [0.2, 0.4, 0.6, 0.8, 1].map((share) => send("touchMove", share));
  return Promise.all([send("touchStart", 0), ...moves(), send("touchEnd", 1)]);
}

/** Acts only on what is in view, as a player must, and counts every tap, swipe and turn of the wheel. */
export class Gestures {
  count = 0;

  constructor(
    private readonly player: Player,
    private readonly hasTouch: boolean | undefined,
    private readonly devtools: CDPSession,
  ) {}

  async tapAt({ x, y }: Point): Promise<void> {
    const page = this.player.prompt.page();
    await (this.hasTouch ? page.touchscreen.tap(x, y) : page.mouse.click(x, y));
    this.count++;
  }

  async tap(...targets: Locator[]): Promise<void> {
    for (const target of targets) {
      await this.reach(target);
      // Confirm takes a moment to arm.
      await expect(target).not.toHaveAttribute("data-arming");
      await this.tapAt(await pointOn(target, 0.5, 0.5));
    }
  }

  async drag(from: Locator, to: Point): Promise<void> {
    await this.reach(from);
    await this.player.lift(await pointOn(from, 0.5, 0.5));
    await this.player.drop(to);
    this.count++;
  }

  /** Scrolls the only pile until `target` is in view. A finger flicks for what is more than a swipe away. */
  async reach(target: Locator): Promise<void> {
    const { player } = this;
    await player.settle();
    while (!(await isUncovered(target))) {
      expect(this.count++, `${String(target)} can be reached`).toBeLessThan(20);
      const view = await boxOf(player.prompt.locator("[data-pile]").locator(".."));
      const away = (await pointOn(target)).y - within(view).y;
      const down = away > 0;
      const [low, high] = [within(view, 0.92), within(view, 0.08)];
      const [from, to] = down ? [low, high] : [high, low];
      if (this.hasTouch && Math.abs(away) > view.height) await flick(this.devtools, from, to);
      else if (this.hasTouch) await swipe(player, from, to);
      else {
        await player.pointer.moveTo(low);
        await player.prompt.page().mouse.wheel(0, down ? 100 : -100);
      }
      await comeToRest(target);
    }
  }
}
