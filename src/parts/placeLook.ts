// Sizes a look, and puts it on the screen. Only the browser knows how text wraps, so this tries one layout after
// another on the element itself, until the whole card shows.
import { faceElement, showOnTop } from "../board/dom.ts";
import { zoomOf } from "../board/frames.ts";
import { CARD_RATIO } from "../card/art.ts";
import { nearestIn, type Box } from "../layout/places.ts";
import { regionsFor } from "./lookRegions.ts";

/** What a look shows: the kit's text card alone, a picture with the text card, or a face that `renderCard` drew. */
type Content = "text" | "picture" | "hostFace";

/** The widths that a look is tried at, in order. */
const WIDTHS_REM: Record<Content, number[]> = { text: [21, 30, 44], picture: [38, 46], hostFace: [21] };
/** In a narrower region, as on an upright phone, text reads better under the picture than beside it. */
const STACK_BELOW_REM = 26;
/** The least width of the art, for a row whose face is card-shaped and for any other. */
const MIN_ART_WIDTH_REM = { card: 7.5, other: 9.25 };
/** How much of the look's inner width the art may take. */
const ART_SHARE = { alone: 1, aboveText: 0.7, besideText: 0.52 };
/** Stacking takes much height, so it is chosen only if the picture gets this many times its least width. */
const MIN_STACKED_GAIN = 1.3;
/** The look's padding and border on both sides, with a little to spare. */
const EDGES_REM = 1.25;
/** Between the art and each thing under it. */
const GAP_PX = 4;

/** The look that is being placed. */
interface Subject {
  /** Its element. */
  look: HTMLElement;
  /** What it shows. */
  content: Content;
  /** The least width of its art, in px. A look must not show a card smaller than its row does. */
  minArtWidth: number;
  /** The px in a rem. */
  rem: number;
}

/** One way to lay a look out. */
interface Layout {
  /** The part of the screen that it stays in. */
  region: Box;
  /** It is narrower where its region is. */
  maxWidthRem: number;
  /** Whether the text is under the picture, and not beside it. */
  isStacked: boolean;
}

function contentOf(look: HTMLElement): Content {
  if (look.querySelector(".mpk-host")) return "hostFace";
  if (look.querySelector(".mpk-picture > img")) return "picture";
  return "text";
}

function minArtWidthFor(face: HTMLElement, rem: number): number {
  if (face.dataset["shape"] !== "card") return MIN_ART_WIDTH_REM.other * rem;
  return Math.max(face.offsetWidth, MIN_ART_WIDTH_REM.card * rem);
}

/** The layouts to try in a region, the best first. */
function layoutsIn(region: Box, { content, rem }: Subject): Layout[] {
  const unstacked = WIDTHS_REM[content].map((maxWidthRem) => ({ region, maxWidthRem, isStacked: false }));
  const mayStack = content === "picture" && region.width < STACK_BELOW_REM * rem;
  return mayStack ? [{ region, maxWidthRem: STACK_BELOW_REM, isStacked: true }, ...unstacked] : unstacked;
}

function artShareOf(content: Content, isStacked: boolean): number {
  if (content === "hostFace") return ART_SHARE.alone;
  return isStacked ? ART_SHARE.aboveText : ART_SHARE.besideText;
}

/** The height that the elements of a selector take under the art. */
function heightUnderArt(look: HTMLElement, selector: string): number {
  const boxes = [...look.querySelectorAll<HTMLElement>(selector)];
  return boxes.reduce((sum, box) => sum + box.offsetHeight + GAP_PX, 0);
}

/** Gives the look a layout, with the largest art that it allows. Returns the art's width in px. */
function applyLayout({ look, content, rem }: Subject, { region, maxWidthRem, isStacked }: Layout): number {
  // A host's `zoom`, unlike its transforms, also applies in the top layer.
  const zoom = zoomOf(look);
  const width = Math.min(region.width / zoom, maxWidthRem * rem);
  const maxHeight = region.height / zoom;
  look.style.width = `${width}px`;
  look.style.maxHeight = `${maxHeight}px`;
  look.toggleAttribute("data-stacked", isStacked);

  const innerWidth = width - EDGES_REM * rem;
  const heightForCard = maxHeight - EDGES_REM * rem - heightUnderArt(look, ".mpk-look-buttons, .mpk-cue");
  const heightForArt = heightForCard - (isStacked ? heightUnderArt(look, ".mpk-card") : 0);
  const artWidth = Math.floor(
    Math.min(innerWidth * artShareOf(content, isStacked), heightForArt * CARD_RATIO),
  );
  look.style.setProperty("--_art", `${artWidth}px`);
  return artWidth;
}

function isTextCut(look: HTMLElement): boolean {
  const boxes = [...look.querySelectorAll(".mpk-print, .mpk-look-body")];
  // Both heights are rounded, so they can differ by one where all fits.
  return boxes.some((box) => box.scrollHeight > box.clientHeight + 1);
}

function isArtLargeEnough(
  { content, minArtWidth }: Subject,
  { isStacked }: Layout,
  artWidth: number,
): boolean {
  if (content === "text") return true;
  return artWidth >= (isStacked ? MIN_STACKED_GAIN * minArtWidth : minArtWidth);
}

/** Applies each layout until one shows the whole card. If none does, the last one stays. */
function applyFirstThatFits(
  subject: Subject,
  layouts: Layout[],
): { region: Box; artWidth: number } | undefined {
  let applied;
  for (const layout of layouts) {
    const artWidth = applyLayout(subject, layout);
    applied = { region: layout.region, artWidth };
    if (isArtLargeEnough(subject, layout, artWidth) && !isTextCut(subject.look)) break;
  }
  return applied;
}

/** Shows a look as near to the card in `row` as it can be read. Returns the width of its art in px. */
export function placeLook(look: HTMLElement, row: HTMLElement, rem: number): number | undefined {
  const face = faceElement(row) ?? row;
  const card = face.getBoundingClientRect();
  const subject = { look, content: contentOf(look), minArtWidth: minArtWidthFor(face, rem), rem };
  showOnTop(look);

  const { preferred, screen } = regionsFor(look, row, card, rem);
  const layouts = [...preferred, screen].flatMap((region) => layoutsIn(region, subject));
  const applied = applyFirstThatFits(subject, layouts);

  const { left, top } = nearestIn(applied?.region ?? screen, card, look.getBoundingClientRect());
  look.style.left = `${left / zoomOf(look)}px`;
  look.style.top = `${top / zoomOf(look)}px`;
  return applied?.artWidth;
}
