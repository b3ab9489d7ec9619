// Sizes a look, and puts it on the screen. Only the browser knows how text wraps, so this tries one layout after
// another on the element itself, until the whole card shows.
import { faceElement, showOnTop } from "../board/dom.ts";
import { zoomOf } from "../board/frames.ts";
import { CARD_RATIO } from "../card/art.ts";
import { nearestIn } from "../layout/look.ts";
import type { Box } from "../layout/places.ts";
import { regionsFor, type LookRegions } from "./lookRegions.ts";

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

interface LookToPlace {
  /** The look's element. */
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
  // A text card can be wider than a real card, and a picture that comes late does not fill it.
  const cardWidth = Math.min(face.offsetWidth, Math.ceil(face.offsetHeight * CARD_RATIO));
  return Math.max(cardWidth, MIN_ART_WIDTH_REM.card * rem);
}

function mayStackIn(region: Box, { content, rem }: LookToPlace): boolean {
  return content === "picture" && region.width < STACK_BELOW_REM * rem;
}

/** The layouts to try in a region, the best first. */
function layoutsIn(region: Box, toPlace: LookToPlace): Layout[] {
  const unstacked = WIDTHS_REM[toPlace.content].map((maxWidthRem) => ({
    region,
    maxWidthRem,
    isStacked: false,
  }));
  if (!mayStackIn(region, toPlace)) return unstacked;
  return [{ region, maxWidthRem: STACK_BELOW_REM, isStacked: true }, ...unstacked];
}

/** The layout that leaves the text the most space once the art has its least width. */
function tightLayoutIn(region: Box, toPlace: LookToPlace): Layout {
  return {
    region,
    maxWidthRem: Math.max(...WIDTHS_REM[toPlace.content]),
    isStacked: mayStackIn(region, toPlace),
  };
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

/** A layout that the look has been given. */
interface AppliedLayout extends Layout {
  /** In px. */
  artWidth: number;
  /** Whether the art is large enough within its share of the look, and so takes no space from the text. */
  isRoomy: boolean;
}

/** Gives the look a layout, with the largest art that it allows. */
function applyLayout({ look, content, minArtWidth, rem }: LookToPlace, layout: Layout): AppliedLayout {
  const { region, maxWidthRem, isStacked } = layout;
  // A host's `zoom`, unlike its transforms, also applies in the top layer.
  const zoom = zoomOf(look);
  const width = Math.min(region.width / zoom, maxWidthRem * rem);
  const maxHeight = region.height / zoom;
  look.style.width = `${width}px`;
  look.style.maxHeight = `${maxHeight}px`;
  look.toggleAttribute("data-stacked", isStacked);
  // Without art, the text takes all the height that it needs, which is measured next.
  look.style.setProperty("--_art", "0px");

  const innerWidth = width - EDGES_REM * rem;
  const heightForCard = maxHeight - EDGES_REM * rem - heightUnderArt(look, ".mpk-look-buttons, .mpk-cue");
  const heightOfText = isStacked ? heightUnderArt(look, ".mpk-card") : 0;
  const fairWidth = Math.min(
    innerWidth * artShareOf(content, isStacked),
    (heightForCard - heightOfText) * CARD_RATIO,
  );
  // If its fair width is too small, the art takes space from the text, but none from the buttons.
  const leastWidth = Math.min(minArtWidth, innerWidth, heightForCard * CARD_RATIO);
  const artWidth = Math.floor(Math.max(fairWidth, leastWidth));
  look.style.setProperty("--_art", `${artWidth}px`);

  const isRoomy = fairWidth >= (isStacked ? MIN_STACKED_GAIN * minArtWidth : minArtWidth);
  return { ...layout, artWidth, isRoomy };
}

function isTextCut(look: HTMLElement): boolean {
  const boxes = [...look.querySelectorAll(".mpk-print, .mpk-look-body")];
  // Both heights are rounded, so they can differ by one where all fits.
  return boxes.some((box) => box.scrollHeight > box.clientHeight + 1);
}

/** Leaves the look in the first layout that shows all its text, and art that `isGood` accepts. */
function applyFirstThatFits(
  toPlace: LookToPlace,
  layouts: Layout[],
  isGood: (applied: AppliedLayout) => boolean,
): AppliedLayout | undefined {
  for (const layout of layouts) {
    const applied = applyLayout(toPlace, layout);
    const isArtGood = toPlace.content === "text" || isGood(applied);
    if (isArtGood && !isTextCut(toPlace.look)) return applied;
  }
  return undefined;
}

function applyBestLayout(toPlace: LookToPlace, { preferred, screen }: LookRegions): AppliedLayout {
  const regions = [...preferred, screen];
  const layouts = regions.flatMap((region) => layoutsIn(region, toPlace));
  const roomy = applyFirstThatFits(toPlace, layouts, ({ isRoomy }) => isRoomy);
  if (roomy) return roomy;

  const tightLayouts = regions.map((region) => tightLayoutIn(region, toPlace));
  const tight = applyFirstThatFits(toPlace, tightLayouts, ({ artWidth }) => artWidth >= toPlace.minArtWidth);
  if (tight) return tight;

  // Nothing shows all the text, so it scrolls.
  return applyLayout(toPlace, tightLayoutIn(screen, toPlace));
}

/** Shows a look as near to the card in `row` as it can be read. Returns the width of its art in px. */
export function placeLook(look: HTMLElement, row: HTMLElement, rem: number): number {
  const face = faceElement(row) ?? row;
  const card = face.getBoundingClientRect();
  const toPlace = { look, content: contentOf(look), minArtWidth: minArtWidthFor(face, rem), rem };
  showOnTop(look);
  look.style.height = "";

  const { region, artWidth } = applyBestLayout(toPlace, regionsFor(look, row, card, rem));
  const { left, top } = nearestIn(region, card, look.getBoundingClientRect());
  look.style.left = `${left / zoomOf(look)}px`;
  look.style.top = `${top / zoomOf(look)}px`;
  return artWidth;
}

/** Keeps a look at its present height, so that no button moves when its card is turned over. */
export function holdHeight(look: HTMLElement): void {
  look.style.height = getComputedStyle(look).height;
}

/** Calls back when a look needs another layout: its picture or the host's face has come late, or has failed. */
export function watchContent(look: HTMLElement, onChange: () => void): () => void {
  let content = contentOf(look);
  const observer = new MutationObserver(() => {
    const isHeightHeld = look.style.height !== "";
    if (isHeightHeld || contentOf(look) === content) return;
    content = contentOf(look);
    onChange();
  });
  observer.observe(look, { childList: true, subtree: true });
  return () => observer.disconnect();
}
