// The best way to draw all of a prompt's cards in one bin of a given size. Each form makes what it can of the
// largest cell that there is room for, and says what that is worth to a player.
import { CARD_RATIO } from "../card/art.ts";
import type { Size } from "./places.ts";
import {
  gridSize,
  type BinPlan,
  type Buttons,
  type Content,
  type Grid,
  type Room,
  type Sizes,
} from "./plan.ts";
import { sizeToFit, TEXT, textHeight, wordWidth } from "./text.ts";

/** With more cards than this, names are easier to search than faces, and step buttons would crowd them. */
export const MOST_CARDS = 20;
/** Up to this many cards, two bins show every name without scrolling. */
export const FEW_CARDS = 7;

// In rem.
const WIDEST = { card: 17, squatCard: 13, fan: 11 };
const NARROWEST = { pictureInALine: 3.5, picture: 4.5, otherPicture: 6, text: 7.5, tile: 13, name: 4.7 };
const LOWEST = {
  textInALine: 5.25,
  text: 7.5,
  tile: 4,
  oneLineOfName: 2,
  threeLinesOfName: 2.625,
  strip: 2.25,
};
/** The width of a cell in a bin that scrolls. A swipe on a rank drags, so ranks must not be most of such a bin. */
const SCROLLING = { name: 8.75, card: 9, cardWithCue: 13 };

/** A card-shaped face also counts its width in px. So any such face beats any tile, and any tile beats a name. */
const WORTH = {
  card: 200,
  fan: 215,
  tile: 120,
  name: 70,
  scrolling: 40,
  sendInWords: 10,
  steps: 6,
  /** A finger's rank takes so much height that it is hardly worth a line of its own. */
  rankAbove: { mouse: 34, finger: 6 },
  /** One line reads as an order, so a second must give much larger cards to be worth it. */
  timesInALine: 1.45,
  crampedName: -20,
};

export interface Drawing extends BinPlan {
  grid: Grid;
  worth: number;
  /** The width of the widest picture that any form could draw in the same space. */
  widestPicture?: number;
}

export interface Fitting extends Sizes {
  content: Content;
  room: Room;
  /** The host has asked for card-shaped faces. */
  onlyCards: boolean;
  /** For any other bin: how the first one, where the cards start, draws them, and whether it is above or below. */
  first?: Drawing;
  stacked?: boolean;
  /** The first bin's pictures must be at least this wide. */
  leastPicture?: number;
  /** In a bin that scrolls, no other form is left to show a long oracle whole. */
  mayCutCue?: boolean;
}

type Former = (most: Size, columns: number, fitting: Fitting) => Drawing | undefined;

export const isForMouse = ({ target }: Room): boolean => target < 44;

/** The buttons that fit this width, and the width that they take. A column holds so many steps, which may be none. */
export function buttonsIn(
  width: number,
  {
    content: { items, bins, buttons },
    room,
    send,
    buttonGap,
  }: Pick<Fitting, "content" | "room" | "send" | "buttonGap">,
  stepsInAColumn = 1,
): Buttons & { width: number } {
  if (!buttons) return { sends: "none", steps: 0, width: 0 };
  const one = room.target + buttonGap;
  const swap = items === 2 ? one : 0;
  const words = (bins - 1) * (send + buttonGap);
  const sends = bins > 1 && words + swap <= width ? "words" : bins === 2 ? "icons" : "none";
  const taken = { words, icons: one, none: 0 }[sends];
  if (swap) return { sends, steps: 1, width: taken + swap };
  const places = items < 2 || items > MOST_CARDS ? 0 : ((width - taken) / one) * stepsInAColumn;
  const steps = places >= 4 ? 4 : places >= 2 ? 2 : 0;
  return { sends, steps, width: taken + (steps && steps / stepsInAColumn) * one };
}

const spacingOf = (isCard: boolean, { padding }: Sizes): number =>
  isCard ? padding + 2 : Math.min(padding, 5);

function drawing(
  how: Pick<Drawing, "form" | "rank" | "worth">,
  { sends, steps }: Buttons,
  grid: Omit<Grid, "spacing">,
  fitting: Fitting,
): Drawing {
  const spacing = how.form === "fan" ? 0 : spacingOf(how.form === "card", fitting);
  const worth = how.worth + (sends === "words" ? WORTH.sendInWords : 0) + (steps ? WORTH.steps : 0);
  return { ...how, worth, sends, steps, scrolls: false, grid: { ...grid, spacing } };
}

/** The width of a real card with as much area. */
const sizeOf = ({ width, height }: Size): number => Math.min(width, Math.sqrt(width * height * CARD_RATIO));

/** The largest card-shaped face in this room, if it can be read. */
function cardFace(
  most: Size,
  inALine: boolean,
  { content, room: { rem }, first, onlyCards, mayCutCue }: Fitting,
): Size | undefined {
  // Where height is short, a text card grows wider than a real one rather than lose its text.
  const squat = content.pictures ? 0 : Math.min(WIDEST.squatCard * rem, most.height * 1.4);
  const widest = Math.min(
    first?.grid.face.width ?? WIDEST.card * rem,
    Math.max(most.height * CARD_RATIO, squat),
  );
  const width = Math.floor(Math.min(most.width, widest));
  const face = { width, height: Math.floor(Math.min(most.height, width / CARD_RATIO + 1)) };
  if (content.pictures) {
    const least = NARROWEST[first ? "otherPicture" : inALine ? "pictureInALine" : "picture"] * rem;
    return width >= (onlyCards && first ? Math.min(least, first.grid.face.width) : least) ? face : undefined;
  }
  const hidesCue = content.cues && !mayCutCue && sizeToFit(face, rem, content.longest.text) < TEXT.least;
  const isLarge =
    width >= NARROWEST.text * rem && face.height >= LOWEST[inALine ? "textInALine" : "text"] * rem;
  return isLarge && !hidesCue ? face : undefined;
}

/** A card-shaped face over a foot of buttons. */
function asCard(rank: "above" | "foot"): Former {
  return (most, columns, fitting) => {
    const { content, room, buttonGap, send, first } = fitting;
    const { rem, target } = room;
    const [above, inFoot] = rank === "above" ? [target, 0] : [0, target];
    const hasButtons = content.buttons && (content.bins > 1 || content.items > 1);
    const foot = inFoot || hasButtons ? target + buttonGap : 0;
    const widest = Math.min(most.width, WIDEST.card * rem);
    const hasCaption = content.cues && content.pictures;
    const caption = hasCaption
      ? Math.ceil(textHeight(content.longest.text, widest / rem, TEXT.normal) * rem)
      : 0;
    const inALine = columns === content.items && !first;
    const face = cardFace({ ...most, height: most.height - above - caption - foot }, inALine, fitting);
    if (!face) return undefined;

    // A cell is wider than a small face for the sake of its caption, a word on its send button, or a lone pile's steps.
    const hasOnlySteps = content.buttons && content.bins === 1 && content.items > 2;
    const start = inFoot || -buttonGap;
    const swap = content.buttons && content.items === 2 ? foot : 0;
    const words = content.buttons ? (content.bins - 1) * (send + buttonGap) : 0;
    const wanted = start + (hasOnlySteps ? 2 * foot : words + swap);
    const forFoot = wanted <= most.width ? wanted : start + buttonsIn(0, fitting).width;
    if (forFoot > most.width) return undefined;
    const width = Math.floor(Math.max(face.width, forFoot, hasCaption ? widest : 0));
    const free = width - start;
    const buttons = buttonsIn(free, fitting);
    if (buttons.width > free || (foot && !inFoot && buttons.width === 0)) return undefined;

    const size = sizeOf(face) * (inALine ? WORTH.timesInALine : 1);
    const worth = WORTH.card + size + (above && WORTH.rankAbove[isForMouse(room) ? "mouse" : "finger"]);
    const cell = { width, height: above + face.height + caption + foot };
    return drawing(
      { form: "card", rank, worth },
      buttons,
      { columns, cell, face, buttons: foot, caption },
      fitting,
    );
  };
}

/** Where there is no height for a foot, a line of card-shaped faces has its ranks and buttons beside them. */
const asCardBesideRank: Former = (most, columns, fitting) => {
  const { content, room, first } = fitting;
  const buttons = buttonsIn(most.width - room.target - most.height * CARD_RATIO, fitting, 0);
  const beside = room.target + buttons.width;
  const isSuited = columns === content.items && !first && !content.cues && most.height < 9 * room.rem;
  const face = isSuited && cardFace({ ...most, width: most.width - beside }, true, fitting);
  if (!face) return undefined;
  const grid = {
    columns,
    cell: { ...face, width: face.width + beside },
    face,
    buttons: buttons.width,
    caption: 0,
  };
  return drawing({ form: "card", rank: "beside", worth: WORTH.card + sizeOf(face) }, buttons, grid, fitting);
};

/** Cards that overlap in one column, each with its rank and buttons beside the strip that shows its name. */
function asFan(space: Size, fitting: Fitting): Drawing | undefined {
  const { content, room, buttonGap, first } = fitting;
  const { rem, target } = room;
  const covered = content.items - 1;
  if (first?.form !== "card" || fitting.stacked || covered < 1 || content.cues) return undefined;
  const buttons = buttonsIn(Math.min(space.width - target - NARROWEST.text * rem, 6 * rem), fitting);
  const strip = Math.max(target + buttonGap, LOWEST.strip * rem);
  const widest = Math.min(space.width - target - buttons.width, WIDEST.fan * rem, first.grid.face.width);
  const width = Math.floor(Math.min(widest, (space.height - covered * strip) * CARD_RATIO));
  if (width < NARROWEST.text * rem) return undefined;
  const face = { width, height: Math.floor(width / CARD_RATIO) };
  // The cards spread out, as far as that makes the prompt no higher.
  const spare = Math.min(space.height, gridSize(first.grid, content.items).height) - face.height;
  const height = Math.floor(Math.max(strip, Math.min(1.5 * strip, spare / covered)));
  const grid = {
    columns: 1,
    cell: { width: target + width + buttons.width, height },
    face,
    buttons: buttons.width,
    caption: 0,
  };
  return drawing({ form: "fan", rank: "beside", worth: WORTH.fan + width }, buttons, grid, fitting);
}

/** A few cards are easiest to read in one column. Many are easiest to search in columns of a card's width. */
function misfit(width: number, columns: number, { content, room }: Fitting): number {
  return content.items > FEW_CARDS
    ? Math.abs(Math.log(width / (WIDEST.card * room.rem))) * 12
    : (columns - 1) * 6;
}

/** Beside a send button on a phone, steps would take the text's room, and the taps that slip. */
const hasRoomForSteps = ({ width }: Size, { content, room }: Fitting): boolean =>
  content.bins === 1 || width >= 26 * room.rem;

function wideGrid(face: Size, columns: number, buttons: number): Omit<Grid, "spacing"> {
  return { columns, cell: { ...face, width: face.width + buttons }, face, buttons, caption: 0 };
}

/** A wide face with what fits of its text. Its rank is inside it, and its buttons beside it, with steps two by two. */
const asTile: Former = (most, columns, fitting) => {
  const { content, room, buttonGap } = fitting;
  const { rem, target } = room;
  const twoSteps = 2 * target + buttonGap;
  const stepsInAColumn = most.height >= twoSteps && hasRoomForSteps(most, fitting) ? 2 : 0;
  const buttons = buttonsIn(most.width - (NARROWEST.tile + 2) * rem, fitting, stepsInAColumn);
  const width = Math.floor(most.width - buttons.width);
  if (width < NARROWEST.tile * rem || most.height < LOWEST.tile * rem) return undefined;
  const text = (2.25 + textHeight(content.longest.text, (width - target) / rem, TEXT.normal)) * rem;
  const wanted = Math.max(LOWEST.tile * rem, buttons.steps > 1 ? twoSteps : 0, text);
  const height = Math.floor(Math.min(most.height, wanted));
  const worth =
    WORTH.tile + 30 * (height / wanted) + Math.min(height / 3, 34) - misfit(width, columns, fitting);
  return drawing(
    { form: "tile", rank: "inside", worth },
    buttons,
    wideGrid({ width, height }, columns, buttons.width),
    fitting,
  );
};

const nameWidth = ({ content, room }: Fitting): number => wordWidth(content.longest.word) * room.rem;

/** A name, with its rank inside it and its buttons beside it. */
const asName: Former = (most, columns, fitting) => {
  const { content, room } = fitting;
  const { rem, target } = room;
  const whole = target + nameWidth(fitting);
  const buttons = buttonsIn(most.width - whole - rem, fitting, hasRoomForSteps(most, fitting) ? 1 : 0);
  const width = Math.floor(most.width - buttons.width);
  // Rather than scroll, a few cards set their longest words in the smallest size.
  const least = content.items > FEW_CARDS ? whole : Math.min(whole, target + NARROWEST.name * rem);
  const lowest = Math.max(
    target,
    LOWEST[width < whole + 4 * rem ? "threeLinesOfName" : "oneLineOfName"] * rem,
  );
  if (width < least || most.height < lowest) return undefined;
  const wanted = lowest + 0.5 * rem;
  const height = Math.floor(Math.min(most.height, wanted));
  const worth =
    WORTH.name +
    8 * (height / wanted) -
    misfit(width, columns, fitting) +
    (width < whole ? WORTH.crampedName : 0);
  return drawing(
    { form: "name", rank: "inside", worth },
    buttons,
    wideGrid({ width, height }, columns, buttons.width),
    fitting,
  );
};

const asCardOverRank = asCard("foot");
const CARDS = [asCard("above"), asCardOverRank, asCardBesideRank];

function formersFor({
  content: { items, pictures, cues },
  room,
  onlyCards,
  first,
  stacked,
}: Fitting): Former[] {
  // On an upright phone, text is easier to read in wide tiles.
  const suitsCards = items <= MOST_CARDS && (pictures || items === 1 || room.width >= 30 * room.rem);
  // Under the first bin, one with faces would be half the prompt, and empty.
  const mayHaveFaces = !first || (first.form === "card" && (!stacked || items === 1));
  const cards = onlyCards || (suitsCards && mayHaveFaces) ? CARDS : [];
  if (onlyCards || cues) return cards;
  return [...cards, asName, ...(!first && items <= MOST_CARDS ? [asTile] : [])];
}

export function pictureWidth({ form, grid }: Drawing, { pictures }: Content): number {
  return pictures && form === "card" ? grid.face.width : 0;
}

/** The best form in which all the items fit into `space`. */
export function fitAll(space: Size, fitting: Fitting): Drawing | undefined {
  const { content, room } = fitting;
  const mostColumns = Math.min(content.items, space.width / (NARROWEST.pictureInALine * room.rem));
  const leastPicture = fitting.first ? 0 : (fitting.leastPicture ?? 0);
  let best = asFan(space, fitting);
  let widestPicture = 0;
  for (const former of formersFor(fitting)) {
    const spacing = spacingOf(CARDS.includes(former), fitting);
    const share = (length: number, cells: number): number => (length + spacing) / cells - spacing;
    for (let columns = 1; columns <= mostColumns; columns++) {
      const height = share(space.height, Math.ceil(content.items / columns));
      const next =
        height >= room.target && former({ width: share(space.width, columns), height }, columns, fitting);
      if (!next) continue;
      const picture = pictureWidth(next, content);
      widestPicture = Math.max(widestPicture, picture);
      if (picture >= leastPicture && next.worth > (best?.worth ?? 0)) best = next;
    }
  }
  return best && { ...best, widestPicture };
}

/** Cells as small as they may be, in a bin that scrolls. It is worth the more, the more of them it shows. */
export function fitSome(space: Size, fitting: Fitting): Drawing | undefined {
  const { content, room, onlyCards } = fitting;
  const { rem, target } = room;
  const scrollBar = isForMouse(room) ? 12 : 0;
  const forName = Math.max(
    target + nameWidth(fitting) + buttonsIn(0, fitting).width + rem,
    SCROLLING.name * rem,
  );
  const least = onlyCards ? SCROLLING[content.cues ? "cardWithCue" : "card"] * rem : forName;
  const spacing = spacingOf(onlyCards, fitting);
  const inner = space.width - scrollBar + spacing;
  const columns = Math.max(1, Math.floor(inner / (least + spacing)));
  const height = onlyCards ? space.height : Math.max(target, LOWEST.threeLinesOfName * rem);
  const some = (onlyCards ? asCardOverRank : asName)({ width: inner / columns - spacing, height }, columns, {
    ...fitting,
    mayCutCue: true,
  });
  const shown = some ? Math.max(0, Math.min(1, space.height / gridSize(some.grid, content.items).height)) : 0;
  return some && { ...some, scrolls: true, worth: WORTH.scrolling * Math.sqrt(shown) };
}
