// The sizes of all that is around the cards: headings, padding, labels and buttons.
import type { Content, Room, Sizes } from "./plan.ts";

/** The height of the label that follows a last card, such as "Very bottom". */
export const END_LABEL_HEIGHT_REM = 0.9375;

/** Any narrower room is taken for an upright phone. */
const PHONE_BELOW_WIDTH_REM = 30;
/** The stylesheet makes buttons at least this large on a touch screen. */
const TOUCH_TARGET_PX = 44;
/** On a small screen the stylesheet sets a gap below this, and headings and padding are compact too. */
const COMPACT_BELOW_GAP_PX = 8;

const HEADING_HEIGHT_REM = { withMoveAll: 2.375, normal: 1.875, compact: 1.375 };
const PADDING_PX = { normal: 8, compact: 3 };
const BUTTON_GAP_PX = 3;
const SCROLL_BAR_WIDTH_PX = 12;

const SEND_LETTER_WIDTH_REM = 0.41;
const SEND_PADDING_PX = 6;
const SEND_MAX_WIDTH_REM = 7;

export function isForMouse({ buttonSize }: Room): boolean {
  return buttonSize < TOUCH_TARGET_PX;
}

/** On a touch screen a scroll bar takes no width. */
export function scrollBarWidth(room: Room): number {
  return isForMouse(room) ? SCROLL_BAR_WIDTH_PX : 0;
}

export function isUprightPhone({ width, rem }: Room): boolean {
  return width < PHONE_BELOW_WIDTH_REM * rem;
}

export function sizesOf({ bins, letters }: Content, { rem, buttonSize, gap }: Room): Sizes {
  const density = gap < COMPACT_BELOW_GAP_PX ? "compact" : "normal";
  const plainHeading = HEADING_HEIGHT_REM[density] * rem;
  const headingWithMoveAll = Math.max(buttonSize, HEADING_HEIGHT_REM.withMoveAll * rem);
  const sendLabel = Math.ceil(letters.sendLabel * SEND_LETTER_WIDTH_REM * rem) + SEND_PADDING_PX;
  return {
    heading: bins.length > 1 ? headingWithMoveAll : plainHeading,
    padding: PADDING_PX[density],
    buttonGap: BUTTON_GAP_PX,
    send: Math.max(buttonSize, Math.min(sendLabel, Math.floor(SEND_MAX_WIDTH_REM * rem))),
  };
}
