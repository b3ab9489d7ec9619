// Arming. A pointer's press on a prompt that has only just appeared was aimed at whatever was there before. So Confirm
// is "arming" at first, and is "armed" once the prompt has been visible at two checks 0.7 s apart.
import type { Store } from "../decision/store.ts";
import { isScrolledAway, isSeen } from "./sight.ts";

export const ARMING_MS = 700;
/** How often a prompt that is out of sight is checked again. */
const POLL_MS = 100;

/** Where a prompt is drawn now, and whom to tell when it has armed. */
interface Watcher {
  root: Element;
  onArmed: () => void;
}

interface Arming {
  /** `"waiting"` means that a timer is running. */
  phase: "idle" | "waiting" | "armed";
  /** There is none while the prompt's root is not mounted. */
  watcher?: Watcher | undefined;
}

/** It is kept by store, which lasts as long as its prompt, so that a root that is mounted anew does not start over. */
const armings = new WeakMap<Store, Arming>();

export function hasArmed(store: Store): boolean {
  return armings.get(store)?.phase === "armed";
}

/** For a prompt that needs no wait. */
export function armAtOnce(store: Store): void {
  armings.set(store, { phase: "armed" });
}

function isShown(root: Element): boolean {
  if (root.ownerDocument.visibilityState === "hidden") return false;
  // Playwright waits for a button to be enabled before it scrolls to it, so a prompt that is scrolled away must arm.
  return isSeen(root) || isScrolledAway(root);
}

/** Arms the prompt if it is shown now, and was at the last check too. Otherwise it schedules another check. */
function check(arming: Arming, { wasShown }: { wasShown: boolean }): void {
  const { watcher } = arming;
  if (!watcher) {
    arming.phase = "idle";
  } else if (!isShown(watcher.root)) {
    setTimeout(() => check(arming, { wasShown: false }), POLL_MS);
  } else if (!wasShown) {
    setTimeout(() => check(arming, { wasShown: true }), ARMING_MS);
  } else {
    arming.phase = "armed";
    watcher.onArmed();
  }
}

/** Calls back when the prompt in `root` has armed. Returns a cleanup function. */
export function whenArmed(store: Store, root: Element, onArmed: () => void): () => void {
  const arming = armings.get(store) ?? { phase: "idle" };
  armings.set(store, arming);
  if (arming.phase === "armed") onArmed();
  if (arming.phase === "idle") {
    arming.phase = "waiting";
    // A check now would force a layout. By the next task the browser has made one anyway.
    setTimeout(() => check(arming, { wasShown: false }));
  }
  arming.watcher = { root, onArmed };
  return () => {
    if (arming.watcher?.root === root) arming.watcher = undefined;
  };
}
