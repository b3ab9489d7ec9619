// Where on the screen a look may open.
import { closest, controlElement } from "../board/dom.ts";
import { sidesOf } from "../layout/look.ts";
import type { Box } from "../layout/places.ts";

/** Between a look and the edge of its region. */
const MARGIN_PX = 4;
/** A smaller region is not worth trying. */
const MIN_REGION_REM = { width: 17, height: 9 };
/** A card this wide can be read where it lies, so its look may cover it. */
const LARGE_CARD_WIDTH_REM = 11;
/** The look of a large card covers it only if there is more height than this above Confirm. */
const LARGE_CARD_LOOK_HEIGHT_REM = 26;

export interface LookRegions {
  /** The regions that keep something clear, the best first. */
  preferred: Box[];
  /** The last resort. */
  screen: Box;
}

function insideMargin({ left, top, width, height }: Box): Box {
  return {
    left: left + MARGIN_PX,
    top: top + MARGIN_PX,
    width: width - 2 * MARGIN_PX,
    height: height - 2 * MARGIN_PX,
  };
}

/** The part of the screen that no notch covers. `look.css` puts the safe area's insets in the look's `scroll-margin`. */
function screenOf(look: HTMLElement): Box {
  const { clientWidth, clientHeight } = look.ownerDocument.documentElement;
  const style = getComputedStyle(look);
  const left = parseFloat(style.scrollMarginLeft);
  const top = parseFloat(style.scrollMarginTop);
  const width = clientWidth - left - parseFloat(style.scrollMarginRight);
  const height = clientHeight - top - parseFloat(style.scrollMarginBottom);
  return { left, top, width, height };
}

/** The part of the screen that is above Confirm. It is all of it where a host has put Confirm above the card. */
function aboveConfirm(screen: Box, root: HTMLElement | undefined, card: Box): Box {
  const confirm = controlElement(root, "confirm")?.getBoundingClientRect();
  if (!confirm || confirm.top <= card.top) return screen;
  return { ...screen, height: Math.min(screen.height, confirm.top - screen.top) };
}

/** The line of cards that `card` is in: as wide as its list, and as high as the card. */
function lineOf(row: HTMLElement, card: Box): Box {
  const { left, width } = (row.parentElement ?? row).getBoundingClientRect();
  return { left, width, top: card.top, height: card.height };
}

/** A look best leaves its card's line clear, so that the next card can be tapped. Failing that, it leaves Confirm clear. */
export function regionsFor(look: HTMLElement, row: HTMLElement, card: Box, rem: number): LookRegions {
  const root = closest(row, ".mpk-root");
  const screen = screenOf(look);
  const clearOfConfirm = aboveConfirm(screen, root, card);
  const [belowPrompt = screen] = sidesOf(root?.getBoundingClientRect() ?? screen, screen);

  const isLargeCard = card.width >= LARGE_CARD_WIDTH_REM * rem && card.height > card.width;
  const coversCard = isLargeCard && clearOfConfirm.height > LARGE_CARD_LOOK_HEIGHT_REM * rem;
  const clearOfLine = coversCard ? [] : sidesOf(lineOf(row, card), clearOfConfirm);

  const isLargeEnough = ({ width, height }: Box): boolean =>
    width >= MIN_REGION_REM.width * rem && height >= MIN_REGION_REM.height * rem;
  return {
    preferred: [...clearOfLine, clearOfConfirm, belowPrompt].map(insideMargin).filter(isLargeEnough),
    screen: insideMargin(screen),
  };
}
