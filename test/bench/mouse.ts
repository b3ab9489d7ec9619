import { setTimeout as sleep } from "node:timers/promises";
import type { CDPSession } from "playwright";

export interface Point {
  x: number;
  y: number;
}

export interface Mouse {
  /** Takes at least a frame, and ends once the page has handled it. */
  move: (to: Point) => Promise<void>;
  wheel: (deltaY: number) => Promise<void>;
  press: () => Promise<void>;
  release: () => Promise<void>;
}

const FRAME = 1000 / 60;

/** Playwright's own mouse runs a script in the page for each move of a drag, which would be measured too. */
export async function createMouse(cdp: CDPSession): Promise<Mouse> {
  let at: Point = { x: 0, y: 0 };
  let pressed = false;
  /** While a native drag lasts, the operating system sends drag events in place of the mouse's. */
  let native: ((type: "dragEnter" | "dragOver" | "drop") => Promise<unknown>) | undefined;
  let entered = false;
  await cdp.send("Input.setInterceptDrags", { enabled: true });
  cdp.on("Input.dragIntercepted", ({ data }) => {
    native = (type) => cdp.send("Input.dispatchDragEvent", { type, data, ...at });
    entered = false;
  });

  const button = (type: "mousePressed" | "mouseReleased"): Promise<unknown> =>
    cdp.send("Input.dispatchMouseEvent", { type, ...at, button: "left", clickCount: 1 });
  const paced = async (sent: Promise<unknown>): Promise<void> => {
    await Promise.all([sent, sleep(FRAME)]);
  };

  return {
    move(to) {
      at = to;
      if (!native) {
        return paced(
          cdp.send("Input.dispatchMouseEvent", {
            type: "mouseMoved",
            ...at,
            button: pressed ? "left" : "none",
          }),
        );
      }
      const type = entered ? "dragOver" : "dragEnter";
      entered = true;
      return paced(native(type));
    },
    wheel: (deltaY) =>
      paced(cdp.send("Input.dispatchMouseEvent", { type: "mouseWheel", ...at, deltaX: 0, deltaY })),
    async press() {
      pressed = true;
      await button("mousePressed");
    },
    async release() {
      await (native ? native("drop") : button("mouseReleased"));
      pressed = false;
      native = undefined;
    },
  };
}
