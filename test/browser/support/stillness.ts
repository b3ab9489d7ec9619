import type { CDPSession, Page } from "@playwright/test";
import type { Places } from "../host/places.ts";
import type { Point } from "./pointers.ts";

export const placesOn = (page: Page): Promise<Places> => page.evaluate(() => window.host.places());

/** In pixels. The rank of a group grows by so much with its numbers. */
const SLACK = 3;

/** What is somewhere else than it was, in words, leaving out these items and their buttons. */
export function shifts(before: Places, after: Places, but: readonly string[] = []): string[] {
  return Object.keys(before)
    .filter((name) => after[name]?.some((side, at) => Math.abs(side - before[name]![at]!) > SLACK))
    .filter((name) => !but.some((id) => name.startsWith(`${id}: `)))
    .map((name) => `${name} went from ${before[name]!.join()} to ${after[name]!.join()}`);
}

/** Chromium only. Taps and clicks that carry their own times, so that no machine slows them. */
export class QuickHand {
  private seconds = 0;

  constructor(
    private readonly devtools: CDPSession,
    private readonly isFinger: boolean | undefined,
  ) {}

  /** A tap that repeats nothing. */
  tap(at: Point): Promise<void> {
    this.seconds = Math.max(this.seconds + 1, Date.now() / 1000);
    return this.send(at, 1);
  }

  /** A tap a quarter of a second after the last. A mouse counts its clicks while it stays on one spot. */
  tapSoon(at: Point, clickCount = 1): Promise<void> {
    this.seconds += 0.25;
    return this.send(at, clickCount);
  }

  private async send({ x, y }: Point, clickCount: number): Promise<void> {
    const { devtools, seconds } = this;
    const touch = (type: "touchStart" | "touchEnd", timestamp: number, ...touchPoints: Point[]) =>
      devtools.send("Input.dispatchTouchEvent", { type, touchPoints, timestamp });
    const mouse = (type: "mousePressed" | "mouseReleased", timestamp: number) =>
      devtools.send("Input.dispatchMouseEvent", { type, x, y, button: "left", clickCount, timestamp });
    await Promise.all(
      this.isFinger
        ? [touch("touchStart", seconds, { x, y }), touch("touchEnd", seconds + 0.05)]
        : [
            devtools.send("Input.dispatchMouseEvent", { type: "mouseMoved", x, y, timestamp: seconds }),
            mouse("mousePressed", seconds),
            mouse("mouseReleased", seconds + 0.05),
          ],
    );
  }
}
