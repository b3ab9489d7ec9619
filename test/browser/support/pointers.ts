import type { CDPSession, Page } from "@playwright/test";

export interface Point {
  x: number;
  y: number;
}

export interface Pointer {
  press: (at: Point) => Promise<unknown>;
  moveTo: (to: Point) => Promise<unknown>;
  release: () => Promise<unknown>;
  /** A last move and the release, with no pause between them. */
  releaseAt: (at: Point) => Promise<unknown>;
}

export function mouse({ mouse: device }: Page): Pointer {
  return {
    press: ({ x, y }) => device.move(x, y).then(() => device.down()),
    moveTo: ({ x, y }) => device.move(x, y),
    release: () => device.up(),
    releaseAt: ({ x, y }) => device.move(x, y).then(() => device.up()),
  };
}

/** Chromium only. Playwright's own mouse waits a frame for each move, so it cannot release within that frame. */
export function quickMouse(session: CDPSession): Pointer {
  let at = { x: 0, y: 0 };
  const send = (type: "mousePressed" | "mouseMoved" | "mouseReleased", to = at): Promise<unknown> => {
    at = to;
    const clickCount = type === "mouseMoved" ? 0 : 1;
    const buttons = type === "mouseReleased" ? 0 : 1;
    return session.send("Input.dispatchMouseEvent", { type, ...at, button: "left", buttons, clickCount });
  };
  return {
    press: (to) => send("mousePressed", to),
    moveTo: (to) => send("mouseMoved", to),
    release: () => send("mouseReleased"),
    releaseAt: (to) => Promise.all([send("mouseMoved", to), send("mouseReleased")]),
  };
}

/** Chromium only. These touches go through the browser's gesture detection, so they can scroll and click. */
export function finger(session: CDPSession): Pointer {
  const send = (type: "touchStart" | "touchMove" | "touchEnd", ...touchPoints: Point[]): Promise<unknown> =>
    session.send("Input.dispatchTouchEvent", { type, touchPoints });
  return {
    press: (at) => send("touchStart", at),
    moveTo: (to) => send("touchMove", to),
    release: () => send("touchEnd"),
    releaseAt: (at) => Promise.all([send("touchMove", at), send("touchEnd")]),
  };
}
