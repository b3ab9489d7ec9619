import type { Room } from "../layout/plan.ts";

/** More than any screen has. */
const ALL = 10_000;
/** A heading and one row. */
const LEAST = 72;

/** The boxes around a prompt that is in a host's dialog or drawer, up to the fixed one. On a page there are none. */
function framesAround(root: HTMLElement): HTMLElement[] {
  const frames: HTMLElement[] = [];
  for (let frame = root.parentElement; frame; frame = frame.parentElement) {
    const { position, overflowY } = getComputedStyle(frame);
    if (position === "fixed" || overflowY !== "visible") frames.push(frame);
    if (position === "fixed") return frames;
  }
  return [];
}

/** How much of a frame's content is out of sight. A fixed frame that is taller than the screen cannot be scrolled. */
function excessOf(frame: HTMLElement): number {
  const hidden =
    getComputedStyle(frame).overflowY === "visible" ? 0 : frame.scrollHeight - frame.clientHeight;
  return hidden + Math.max(0, frame.offsetHeight - frame.ownerDocument.defaultView!.innerHeight);
}

/**
 * The room that the piles' `box` can have. It asks for all the height there is, and reads what it gets once the
 * other parts, the host's among them, have theirs. `probe` is as wide as a button, in a font of 1rem.
 */
export function measureRoom(root: HTMLElement, box: HTMLElement, probe: HTMLElement): Room | undefined {
  const before = box.style.height;
  box.style.height = `${ALL}px`;
  const width = box.offsetWidth;
  let height = box.offsetHeight - (root.scrollHeight - root.clientHeight);
  for (const frame of width ? framesAround(root) : []) {
    box.style.height = `${height}px`;
    // A frame with much else in it is meant to scroll, and the prompt is only a part of it.
    const left = height - excessOf(frame);
    height = left >= LEAST ? left : Math.min(height, frame.clientHeight / 2);
  }
  const room = width && {
    width,
    height: Math.floor(height),
    rem: parseFloat(getComputedStyle(probe).fontSize),
    target: probe.offsetWidth,
    gap: parseFloat(getComputedStyle(box).columnGap),
  };
  box.style.height = before;
  // Without the stylesheet there is no probe to measure.
  return room && room.target > 0 && room.gap >= 0 ? room : undefined;
}
