// The best way to draw a whole prompt's cards in one bin of a given size.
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

/** A Magic card is 63 by 88 mm. */
const CARD = 63 / 88;
/** With more cards than this, names are easier to search than faces, and step buttons would crowd them. */
export const MOST_CARDS = 20;

// In rem.
const WIDEST = { card: 17, fan: 11 };
const NARROWEST = {
  pictureInALine: 3.5,
  picture: 4.5,
  otherPicture: 6,
  text: 7.5,
  fan: 7.5,
  tile: 13,
  scrolling: 8.75,
};

export interface Drawing extends BinPlan {
  grid: Grid;
  /** Any card-shaped face that can be read is worth more than 200, a tile more than 100, and a name more than 50. */
  worth: number;
}

export interface Fitting extends Sizes {
  content: Content;
  room: Room;
  /** The host has asked for card-shaped faces. */
  onlyCards: boolean;
  /** How the cards are drawn where they start. No other bin draws them larger. */
  home?: Drawing;
  /** Whether this bin is under or over that one. */
  stacked?: boolean;
}

/** What a form makes of the largest cell that it may have, if that is enough. */
type Former = (most: Size, columns: number, fitting: Fitting) => Drawing | undefined;

/** The buttons that fit this width, and the width that they take. A tile holds two steps one above the other, or none. */
export function buttonsIn(
  width: number,
  { content, room, send, seam }: Pick<Fitting, "content" | "room" | "send" | "seam">,
  stepsInAColumn = 1,
): Buttons & { width: number } {
  const { items, bins, buttons } = content;
  if (!buttons) return { sends: "none", steps: 0, width: 0 };
  const one = room.target + seam;
  const swap = items === 2 ? one : 0;
  const words = (bins - 1) * (send + seam);
  const sends = bins > 1 && words + swap <= width ? "words" : bins === 2 ? "icons" : "none";
  const taken = { words, icons: one, none: 0 }[sends];
  if (swap) return { sends, steps: 1, width: taken + swap };
  const fitting = items < 2 || items > MOST_CARDS ? 0 : ((width - taken) / one) * stepsInAColumn;
  const steps = fitting >= 4 ? 4 : fitting >= 2 ? 2 : 0;
  return { sends, steps, width: taken + (steps && steps / stepsInAColumn) * one };
}

const worthOf = ({ sends, steps }: Buttons): number => (sends === "words" ? 10 : 0) + Math.min(steps, 2) * 3;

/** About how many lines a text takes at this width and size. */
function linesOf(letters: number, width: number, fontSize: number): number {
  return Math.ceil((letters * 0.5 * fontSize) / Math.max(width, 1));
}

/** The size of rules text, in rem, at which a card of this size shows all of it. */
function fittingText({ width, height }: Size, rem: number, letters: number): number {
  return Math.sqrt(Math.max(0, (width - 1.75 * rem) * (height - 4.5 * rem)) / (0.72 * letters)) / rem;
}

/** The same, but no smaller than can be read, and no larger than suits the card. */
export function textSize(face: Size, rem: number, text: string): number {
  const fitting = fittingText(face, rem, text.length + 24 * text.split("\n").length);
  return Math.max(0.6875, Math.min(fitting, face.width / 17 / rem, 0.9375));
}

function cardFace(most: Size, { content, room: { rem }, home }: Fitting): Size {
  // Where height is short, a text card grows wider than a real one rather than lose its text.
  const squat = content.pictures ? 0 : Math.min(13 * rem, most.height * 1.4);
  const widest = Math.min(home?.grid.face.width ?? WIDEST.card * rem, Math.max(most.height * CARD, squat));
  const width = Math.floor(Math.min(most.width, widest));
  return { width, height: Math.floor(Math.min(most.height, width / CARD + 1)) };
}

function isLegible(face: Size, inALine: boolean, { content, room: { rem }, home }: Fitting): boolean {
  if (content.pictures)
    return face.width >= NARROWEST[home ? "otherPicture" : inALine ? "pictureInALine" : "picture"] * rem;
  if (content.cues && fittingText(face, rem, content.longest.text + 24) < 0.6875) return false;
  return face.width >= NARROWEST.text * rem && face.height >= (inALine && !home ? 5.25 : 7.5) * rem;
}

/** With three bins or more, the foot may take a second line for their send buttons. */
function asCard(rank: "above" | "foot", footLines = 1): Former {
  return (most, columns, fitting) => {
    const { content, room, seam } = fitting;
    const { rem, target } = room;
    const ranked = rank === "foot" ? target : 0;
    const hasFoot = ranked > 0 || (content.buttons && (content.bins > 1 || content.items > 1));
    const foot = hasFoot ? footLines * (target + seam) : 0;
    const captionFor = (width: number): number =>
      content.cues && content.pictures
        ? Math.ceil((linesOf(content.longest.text, width, 0.75 * rem) + 1) * 0.95 * rem)
        : 0;
    const room_ = (caption: number): Size => ({
      ...most,
      height: most.height - foot - caption - target + ranked,
    });
    const captionWidth = Math.min(most.width, WIDEST.card * rem);
    const caption = captionFor(captionWidth);
    const face = cardFace(room_(caption), fitting);
    const inALine = columns === content.items;
    if (!isLegible(face, inALine, fitting)) return undefined;

    const forSends = Math.min(
      most.width,
      ranked + buttonsIn(0, fitting).width + fitting.send - target + seam,
    );
    const width = Math.floor(Math.max(face.width, caption ? captionWidth : forSends));
    const buttons = buttonsIn((width - ranked + seam) * footLines, fitting);
    const isBlank = !ranked && hasFoot && buttons.width === 0;
    if (isBlank || ranked + buttons.width > (width + seam) * footLines) return undefined;
    if (footLines > 1 && (buttons.sends !== "words" || content.bins < 3 || content.items === 2))
      return undefined;

    const size = Math.min(face.width, Math.sqrt(face.width * face.height * CARD));
    // One line reads as an order, so a second must give much larger cards to be worth it.
    const worth = 200 + size * (inALine && !fitting.home ? 1.45 : 1) + worthOf(buttons) + (ranked ? 0 : 34);
    return {
      form: "card",
      rank,
      sends: buttons.sends,
      steps: footLines > 1 ? 0 : buttons.steps,
      scrolls: false,
      worth: worth - (ranked || target < 44 ? 0 : 28),
      grid: {
        columns,
        cell: { width, height: face.height + foot + caption + target - ranked },
        face,
        spacing: spacingOf("card", fitting),
        buttons: foot,
        caption,
      },
    };
  };
}

/** The least width in which every word of a name is whole. */
const nameWidth = ({ content, room }: Fitting): number => (content.longest.word * 0.405 + 0.5) * room.rem;

/** A wide face, with its rank inside it and its buttons beside it. */
function asWide(form: "tile" | "name"): Former {
  return (most, columns, fitting) => {
    const { content, room } = fitting;
    const { rem, target } = room;
    const least = form === "tile" ? NARROWEST.tile * rem : target + nameWidth(fitting);
    const isTall = form === "tile" && most.height >= 2 * target + fitting.seam;
    const spare = most.width - least - (form === "tile" ? 2 * rem : rem);
    // Beside a send button, steps would take the text's room on a phone, and the taps that slip.
    const hasSteps = content.bins === 1 || most.width >= 26 * rem;
    const buttons = buttonsIn(spare, fitting, !hasSteps ? 0 : form === "name" ? 1 : isTall ? 2 : 0);
    const width = Math.floor(most.width - buttons.width);
    // A long name takes three lines of the narrowest face.
    const lowest = form === "tile" ? 4 * rem : Math.max(target, (width < least + 4 * rem ? 2.625 : 2) * rem);
    if (width < least || most.height < lowest) return undefined;

    const text = (2.25 + (linesOf(content.longest.text, width - target, 0.8125 * rem) + 1) * 0.98) * rem;
    const stacked = isTall && buttons.steps > 1 ? 2 * target + fitting.seam : 0;
    const wanted = Math.max(
      lowest,
      stacked,
      form === "tile"
        ? text
        : (target < 44 ? 2.5 : width < 9 * rem && content.items <= 7 ? 3.75 : 3.25) * rem,
    );
    const height = Math.floor(Math.min(most.height, wanted));
    // A few cards are easiest to read in one column. Many are easiest to search in columns of a name's width.
    const misfit = content.items > 7 ? Math.abs(Math.log(width / (17 * rem))) * 12 : (columns - 1) * 6;
    const worth =
      form === "tile" ? 120 + 40 * (height / wanted) + Math.min(height / 3, 40) : 70 + 8 * (height / wanted);
    return {
      form,
      rank: "inside",
      sends: buttons.sends,
      steps: buttons.steps,
      scrolls: false,
      worth: worth + worthOf(buttons) / 2 - misfit,
      grid: {
        columns,
        cell: { width: width + buttons.width, height },
        face: { width, height },
        spacing: spacingOf(form, fitting),
        buttons: buttons.width,
        caption: 0,
      },
    };
  };
}

/** A name with its rank and buttons under it, for a bin that is one line high. */
const asNameOverFoot: Former = (most, columns, fitting) => {
  const { content, room, seam } = fitting;
  const foot = room.target + seam;
  const buttons = buttonsIn(most.width - room.target, fitting);
  const face = { width: Math.floor(most.width), height: Math.ceil(2.25 * room.rem) };
  const fits =
    face.width >= Math.max(nameWidth(fitting) + 2 * room.rem, room.target + buttons.width) &&
    most.height >= face.height + foot;
  if (!fits || columns < content.items || content.items < 2) return undefined;
  const cell = { ...face, height: face.height + foot };
  const grid = { columns, cell, face, spacing: spacingOf("name", fitting), buttons: foot, caption: 0 };
  const { sends, steps } = buttons;
  return { form: "name", rank: "foot", sends, steps, scrolls: false, worth: 72 + worthOf(buttons) / 2, grid };
};

function asFan(space: Size, fitting: Fitting): Drawing | undefined {
  const { content, room, home } = fitting;
  const { rem, target } = room;
  const { width: beside, ...buttons } = buttonsIn(
    Math.min(space.width - target - NARROWEST.fan * rem, 6 * rem),
    fitting,
  );
  const below = content.items - 1;
  const strip = Math.max(target + fitting.seam, 2.25 * rem);
  const tallest = space.height - below * strip;
  const widest = Math.min(space.width - target - beside, WIDEST.fan * rem, home?.grid.face.width ?? 0);
  const width = Math.floor(Math.min(widest, tallest * CARD));
  if (below < 1 || content.cues || width < NARROWEST.fan * rem) return undefined;
  const face = { width, height: Math.ceil(width / CARD) };
  // The cards spread out, as far as that makes the prompt no higher.
  const spare = Math.min(space.height, home ? gridSize(home.grid, content.items).height : 0) - face.height;
  const height = Math.floor(Math.min(3.5 * rem, Math.max(strip, spare / below)));
  const cell = { width: target + width + beside, height };
  const grid = { columns: 1, cell, face, spacing: { width: 0, height: 0 }, buttons: beside, caption: 0 };
  return {
    form: "fan",
    rank: "beside",
    ...buttons,
    scrolls: false,
    worth: 215 + width + worthOf(buttons),
    grid,
  };
}

function spacingOf(form: BinPlan["form"], { padding }: Sizes): Size {
  const between = form === "card" ? padding + 2 : Math.min(padding, 5);
  return { width: between, height: between };
}

const CARDS = [asCard("above"), asCard("foot"), asCard("above", 2)];
const [TILE, NAME] = [asWide("tile"), asWide("name")];

function formersFor({ content, room, onlyCards, home, stacked }: Fitting): Former[] {
  const { items, pictures, cues } = content;
  // On an upright phone, text is easier to read in wide tiles.
  const suitsCards = items <= MOST_CARDS && (pictures || items === 1 || room.width >= 30 * room.rem);
  // Under the first bin, one with faces would be half the prompt, and empty.
  const mayHaveFaces = !home || (home.form === "card" && (!stacked || items === 1));
  const cards = onlyCards || (suitsCards && mayHaveFaces) ? CARDS : [];
  if (onlyCards || cues) return cards;
  return home ? [...cards, NAME, asNameOverFoot] : [...cards, ...(items <= MOST_CARDS ? [TILE] : []), NAME];
}

const worthiest = (drawings: (Drawing | undefined)[]): Drawing | undefined =>
  drawings.reduce((best, next) => (next && (!best || next.worth > best.worth) ? next : best), undefined);

/** The best form in which all the items fit into `space`. */
export function fitAll(space: Size, fitting: Fitting): Drawing | undefined {
  const { content, room, home } = fitting;
  const drawings = [home?.form === "card" && !fitting.stacked ? asFan(space, fitting) : undefined];
  for (const former of formersFor(fitting)) {
    const { width: between } = spacingOf(CARDS.includes(former) ? "card" : "name", fitting);
    const share = (length: number, cells: number): number => (length + between) / cells - between;
    const mostColumns = Math.min(content.items, space.width / (3.5 * room.rem));
    for (let columns = 1; columns <= mostColumns; columns++) {
      const height = share(space.height, Math.ceil(content.items / columns));
      if (height >= room.target)
        drawings.push(former({ width: share(space.width, columns), height }, columns, fitting));
    }
  }
  return worthiest(drawings);
}

/** Cells as small as they may be, in a bin that scrolls. It is worth the more, the more of them it shows. */
export function fitSome(space: Size, fitting: Fitting): Drawing | undefined {
  const { content, room, onlyCards } = fitting;
  const { rem, target } = room;
  // With a mouse, a scroll bar may take this much.
  const inner = space.width - (target < 44 ? 12 : 0);
  const { width: between } = spacingOf(onlyCards ? "card" : "name", fitting);
  const name = target + nameWidth(fitting) + buttonsIn(0, fitting).width + (target < 44 ? 6 : 1) * rem;
  // A swipe on a rank drags, so ranks must not be most of a pile that scrolls.
  const least = onlyCards ? (content.cues ? 13 : 9) * rem : Math.max(name, NARROWEST.scrolling * rem);
  const columns = Math.max(1, Math.floor((inner + between) / (least + between)));
  const width = (inner + between) / columns - between;
  const drawing = onlyCards
    ? CARDS[1]?.({ width, height: Infinity }, columns, {
        ...fitting,
        content: { ...content, cues: content.cues && content.pictures },
      })
    : NAME({ width, height: Math.max(target, 2.625 * rem) }, columns, fitting);
  if (!drawing) return undefined;
  const shown = space.height / gridSize(drawing.grid, content.items).height;
  return { ...drawing, scrolls: true, worth: 40 * Math.sqrt(Math.min(1, Math.max(0, shown))) };
}
