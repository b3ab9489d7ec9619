// Notices that the room may have changed. A false alarm costs a measurement, and draws nothing.
import { windowOf } from "./dom.ts";
import { watchSize } from "./listeners.ts";
import { framesAround, hiddenBottomIn, parentOf } from "./frames.ts";
import type { RoomElements } from "./measureRoom.ts";

const POLL_EVERY_MS = 150;

export interface SizeWatch {
  /** Notes the present sizes, so that they are not reported. It is for changes that the kit has made itself. */
  acceptSizes: () => void;
  stop: () => void;
}

function ancestorsOf(element: HTMLElement): HTMLElement[] {
  const parent = parentOf(element);
  return parent ? [parent, ...ancestorsOf(parent)] : [];
}

function selfAndSiblings(box: HTMLElement): Element[] {
  return [...(box.parentNode?.children ?? [])];
}

/**
 * Watches each box that can give the bins height or take it away: their ancestors, and the siblings of those,
 * such as a host's banner. The probe's size follows the window, the font and `--mpk-max-height`.
 */
export function watchSizesAround({ bins, probe }: RoomElements, onChange: () => void): SizeWatch {
  const boxes = [probe, ...[bins, ...ancestorsOf(bins)].flatMap(selfAndSiblings)];
  let acceptedSizes: string | undefined;

  function readSizes(): string {
    // The other boxes' widths do not matter, and that of a host's progress bar changes all the time.
    const widths = [bins.offsetWidth, probe.offsetWidth];
    const heights = boxes.map((box) => box.clientHeight);
    return [...widths, ...heights].join();
  }

  return {
    acceptSizes() {
      acceptedSizes = readSizes();
    },
    stop: watchSize(boxes, () => {
      if (readSizes() !== acceptedSizes) onChange();
    }),
  };
}

/** Values that change when a limit on the prompt's height does, to compare between two checks. A plain page has none. */
export function limitsOn(root: HTMLElement): string[] {
  const overflows = framesAround(root).map((frame) => hiddenBottomIn(frame).toFixed(0));
  const maxHeights = ancestorsOf(root).map((box) => getComputedStyle(box).maxHeight);
  return [...overflows, ...maxHeights.filter((maxHeight) => maxHeight !== "none")];
}

/**
 * A frame can move, or a `max-height` can grow, while no box changes size. If a script does that, no event tells of it,
 * so a timer checks. It waits until the limits stand still, so that the cards keep their size while a drawer slides.
 * Returns a function that stops it.
 */
export function pollLimits(root: HTMLElement, onChange: () => void): () => void {
  const view = windowOf(root);
  let previous: string | undefined;
  let reported: string | undefined;
  const timer = view.setInterval(() => {
    const limits = limitsOn(root).join();
    const isStill = limits === previous;
    previous = limits;
    if (isStill && limits !== reported) {
      reported = limits;
      onChange();
    }
  }, POLL_EVERY_MS);
  return () => view.clearInterval(timer);
}
