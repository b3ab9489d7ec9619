// Measures the room. The bins ask for more height than there is, and get what the prompt's other parts leave. They
// then give back whatever a frame of the host's hides.
import type { Room } from "../layout/plan.ts";
import { FONT_SIZE_REM } from "../layout/text.ts";
import { framesAround, hiddenBottomIn, zoomOf, type Frame } from "./frames.ts";
import { saveScrollPositions } from "./scrollPositions.ts";

/** The elements that the room is measured on. */
export interface RoomElements {
  /** The prompt's root. */
  root: HTMLElement;
  /** The element around all the bins. */
  bins: HTMLElement;
  /** An unseen box that has the stylesheet's sizes. See `probe.css`. */
  probe: HTMLElement;
}

const TALLER_THAN_ANY_SCREEN_PX = 10_000;
/** In a prompt that is narrower than this, a notice does not fit between the footer's buttons. */
const NARROW_BELOW_REM = 34;
/** The probe is as high as this many lines of the smallest text. */
const PROBE_LINES = 16;
/** A browser rounds some sizes to whole pixels, so less than this does not count as hidden. */
const ROUNDING_PX = 1;
/** In a frame that centres the prompt, each try shows only half of what was hidden. This many suffice for any screen. */
const MAX_TRIES = 10;

/**
 * The stylesheet makes the probe as wide as a button, and sets it one row gap from the top. Its child is as wide as a
 * thumbnail, and `PROBE_LINES` high.
 */
function readProbe(probe: HTMLElement): Pick<Room, "rem" | "buttonSize" | "rowGap" | "thumbnail"> {
  const lines = probe.firstElementChild as HTMLElement;
  return {
    // The rem is worked out from real text, so that it grows with a minimum font size that is set in the browser.
    rem: lines.offsetHeight / PROBE_LINES / FONT_SIZE_REM.least,
    buttonSize: probe.offsetWidth,
    rowGap: probe.offsetTop,
    thumbnail: lines.offsetWidth,
  };
}

function minHeightOf(bins: HTMLElement): number {
  return parseFloat(getComputedStyle(bins).minHeight);
}

/** Makes the bins shorter by what is hidden, again and again for as long as that helps. Returns their height. */
function shrinkBins(bins: HTMLElement, startHeight: number, getHidden: () => number): number {
  let height = startHeight;
  let hiddenBefore = Infinity;
  bins.style.height = `${height}px`;
  for (let tries = 0; tries < MAX_TRIES; tries++) {
    const hidden = getHidden();
    if (hidden < ROUNDING_PX || hidden >= hiddenBefore) break;
    hiddenBefore = hidden;
    height = Math.max(height - hidden / zoomOf(bins), minHeightOf(bins));
    bins.style.height = `${height}px`;
  }
  return height;
}

/** The most height, up to `offered`, that the bins can have in a frame. */
function heightInFrame(bins: HTMLElement, offered: number, frame: Frame): number {
  const getHiddenBottom = (): number => hiddenBottomIn(frame);
  const getAllHidden = (): number => Math.max(frame.getHiddenContent(), getHiddenBottom());
  const heightThatShowsAll = shrinkBins(bins, offered, getAllHidden);
  if (getAllHidden() < ROUNDING_PX) return heightThatShowsAll;
  // No height of the bins shows all that the frame holds, as with a long log beside them. So only the prompt has to fit.
  return shrinkBins(bins, offered, getHiddenBottom);
}

/** Tells the stylesheet whether the prompt is narrow. Where nothing can be measured, it is not. */
function markIfNarrow(root: HTMLElement, { buttonSize, rem }: Pick<Room, "buttonSize" | "rem">): void {
  root.toggleAttribute("data-narrow", buttonSize > 0 && root.offsetWidth < NARROW_BELOW_REM * rem);
}

/** Reads the room while the bins ask for all the height there is. */
function readRoom({ root, bins, probe }: RoomElements): Room | undefined {
  const sizes = readProbe(probe);
  // This changes the header and the footer, so it comes before the height is read.
  markIfNarrow(root, sizes);

  const width = bins.offsetWidth;
  const gap = parseFloat(getComputedStyle(bins).columnGap);
  const isHidden = width === 0;
  const hasStylesheet = sizes.rem > 0 && !Number.isNaN(gap);
  if (isHidden || !hasStylesheet) return undefined;

  // The root squeezes the bins to fit, unless the host has wrapped them. Then they overflow it.
  const rootOverflow = root.scrollHeight - root.clientHeight;
  let height = bins.offsetHeight - rootOverflow;
  for (const frame of framesAround(root)) height = heightInFrame(bins, height, frame);
  return { ...sizes, width, gap, height: Math.floor(Math.max(height, minHeightOf(bins))) };
}

/** The room that the bins may take. There is none while the prompt is hidden or has no stylesheet, or in jsdom. */
export function measureRoom(elements: RoomElements): Room | undefined {
  const { bins } = elements;
  const heightBefore = bins.style.height;
  const restoreScrollPositions = saveScrollPositions(bins);
  bins.style.height = `${TALLER_THAN_ANY_SCREEN_PX}px`;
  // The bins still have the boxes of the last room. If that was larger, they must not count as overflow.
  bins.style.overflow = "hidden";

  const room = readRoom(elements);

  bins.style.height = heightBefore;
  bins.style.overflow = "";
  restoreScrollPositions();
  return room;
}
