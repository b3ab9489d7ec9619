/** Calls back in the first task after the next frame is painted. */
export function afterPaint(painted: () => void): void {
  requestAnimationFrame(() => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = painted;
    port2.postMessage(undefined);
  });
}

/** Waits `least` ms, and then for animations and queued work to end. Waiting itself costs no CPU. */
export async function settle(least: number): Promise<void> {
  await new Promise((resolve) => setTimeout(resolve, least));
  // A peer commits its drop when an animation ends, which may start another.
  const elements = document.getElementsByTagName("*");
  for (;;) {
    const before = elements.length;
    await new Promise<void>(afterPaint);
    const running = document.getAnimations().filter(({ playState }) => playState === "running");
    if (running.length === 0 && elements.length === before) break;
    await Promise.allSettled(running.map(({ finished }) => finished));
  }
  await new Promise((resolve) => requestIdleCallback(resolve, { timeout: 1000 }));
}

/** Waits until `time`, and then for as long as a button is arming. It does not poll, which would be measured. */
export async function armed(time: number): Promise<void> {
  await new Promise((resolve) => setTimeout(resolve, time - performance.now()));
  const button = document.querySelector("[data-arming]");
  if (!button) return;
  await new Promise<void>((resolve, reject) => {
    const limit = setTimeout(() => reject(new Error("Confirm did not arm.")), 10_000);
    const observer = new MutationObserver(() => {
      observer.disconnect();
      resolve(clearTimeout(limit));
    });
    observer.observe(button, { attributeFilter: ["data-arming"] });
  });
}

/** Starts timing inputs. The function returned gives the slowest one's time to the next paint, in ms. */
export function timeInputs(): () => Promise<number> {
  const stop = new AbortController();
  const times: Promise<number>[] = [];
  const time = ({ timeStamp }: Event): void => {
    times.push(new Promise<void>(afterPaint).then(() => performance.now() - timeStamp));
  };
  for (const type of ["mousedown", "mousemove", "mouseup", "keydown", "keyup"]) {
    addEventListener(type, time, { capture: true, signal: stop.signal });
  }
  return async () => {
    stop.abort();
    if (times.length === 0) throw new Error("No input reached the page.");
    return Math.max(...(await Promise.all(times)));
  };
}
