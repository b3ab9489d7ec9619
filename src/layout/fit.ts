import { fillWidth, heightFor, largestCell, SPACING, type Grid } from "./grid.ts";
import type { Content, Layout, Plan, Room, Size } from "./plan.ts";

/** A Magic card is 63 by 88 mm. */
const CARD = 63 / 88;
/** With more cards than this, names are easier to search than faces. */
const MOST_CARDS = 20;
/** No room shows more than this many, so no grid is tried for them. */
const MOST_TILES = 200;

// In rem.
const WIDEST_CARD = 17;
const NARROWEST = { picture: 4.5, text: 7.5, tile: 7.5 };
const SEND_BUTTON = 4.5;

/** A way to draw the items: what it makes of the largest cell, and how good that is. */
type Shaper = (most: Size, inOneLine: boolean) => { cell: Size; score: number } | undefined;

function footOf({ items, bins }: Content, { width, height, target }: Room): number {
  const holdsSteps = bins === 1 && items > 1 && width / items > 5 * target && height > 7 * target;
  // With more bins a mouse gets many buttons on hover, which would otherwise cover half the face.
  const forBins = bins === 2 || (bins > 2 && target < 44);
  return forBins || holdsSteps || (bins === 1 && items === 2) ? target + SPACING : 0;
}

function asCards(content: Content, room: Room): Shaper {
  const { rem } = room;
  const foot = footOf(content, room);
  return (most, inOneLine) => {
    const tallest = most.height - foot;
    // Where height is short, a text card grows wider than a real one rather than lose its text.
    const widest = content.pictures
      ? tallest * CARD
      : Math.max(tallest * CARD, Math.min(13 * rem, tallest * 1.3));
    const width = Math.floor(Math.min(most.width, widest, WIDEST_CARD * rem));
    const height = Math.floor(Math.min(tallest, width / CARD + 1));
    const legible = content.pictures
      ? width >= NARROWEST.picture * rem
      : Math.min(width, height) >= NARROWEST.text * rem;
    // One line reads as an order, so a second must give much larger cards to be worth it.
    const score = width * height * (inOneLine ? 2.2 : 1);
    return legible ? { cell: { width, height: height + foot }, score } : undefined;
  };
}

function narrowestTile({ bins }: Content, { rem }: Room): number {
  return (NARROWEST.tile + (bins === 2 ? SEND_BUTTON : 0)) * rem;
}

function asTiles(content: Content, room: Room): Shaper {
  const { rem, target } = room;
  const narrowest = narrowestTile(content, room);
  // A mouse gets its buttons over the tile, which takes width; a finger finds them in the look.
  const ideal = { width: narrowest + (target < 44 ? 10 : 5) * rem, height: (target < 44 ? 2.5 : 4) * rem };
  return ({ width, height }) => {
    if (width < narrowest || height < Math.max(target, 2 * rem)) return undefined;
    const lines = Math.ceil((content.longestText * 0.42 * rem) / (width - narrowest + 4 * rem));
    const needed = content.items > MOST_CARDS ? 3 * rem : (3.25 + lines * 1.1) * rem;
    const cell = { width, height: Math.floor(Math.min(height, Math.max(needed, target))) };
    // A few cards get one column, in which their text is easiest to read.
    const wanted = content.items > 7 ? ideal.width : 2 * ideal.width;
    return { cell, score: Math.min(width / wanted, height / ideal.height) };
  };
}

function best(
  content: Content,
  room: Room,
  shaper: Shaper,
  tight: boolean,
): (Grid & { cell: Size }) | undefined {
  let found: (Grid & { cell: Size; score: number }) | undefined;
  for (const stacked of content.bins > 1 ? [false, true] : [true]) {
    for (let lanes = 1; lanes <= content.items; lanes++) {
      const grid = { stacked, lanes, tight };
      const shaped = shaper(largestCell(content, room, grid), lanes === (stacked ? content.items : 1));
      if (!shaped) continue;
      // On a wide screen, slightly larger cards are not worth an empty bin as wide as the prompt.
      const score = shaped.score * (stacked && content.bins > 1 && room.width >= 48 * room.rem ? 0.7 : 1);
      if (!found || score > found.score) found = { ...grid, cell: shaped.cell, score };
    }
  }
  return found;
}

function complete(
  shape: "card" | "tile",
  { stacked, lanes, tight, cell }: Grid & { cell: Size },
  content: Content,
  room: Room,
): Plan {
  const { rem, target } = room;
  const foot = shape === "card" ? footOf(content, room) : 0;
  const send = content.bins === 2 ? SEND_BUTTON * rem : 0;
  const free = cell.width - send;
  const beside = foot > 0 && content.bins < 3 && free >= 4 * target + rem;
  const hasText = shape === "card" || cell.height >= 3.75 * rem;
  const needed = heightFor(content, room, { stacked, lanes, tight }, cell);
  return {
    shape,
    stacked,
    lanes,
    tight,
    cell,
    foot,
    height: Math.min(needed, room.height),
    scrolls: needed > room.height,
    steps: beside ? "beside" : "over",
    spareButton:
      shape === "card" ? foot > 0 && (!send || cell.width >= 2.2 * target) : free >= 8 * rem + target,
    detail: hasText ? "text" : "name",
    // row.css would hide it anyway, and hidden symbols take as long to draw as the rest of a name.
    hidesCost: !hasText && content.items > MOST_CARDS && free < 15 * rem,
  };
}

/** Nothing fits, so the cells are as small as they may be, and the piles scroll. */
function scrolling(shape: "card" | "tile", content: Content, room: Room): Plan {
  const { bins, items } = content;
  const least = shape === "card" ? 9 * room.rem : narrowestTile(content, room) + 2 * room.rem;
  // Stacked, each bin would spend what little height there is on its heading.
  const shared = fillWidth(room, bins, room.height < 15 * room.rem ? least - 2 * room.rem : least);
  const stacked = bins === 1 || shared.columns < bins;
  const { columns, width } = stacked ? fillWidth(room, 1, least) : shared;
  const height =
    shape === "card"
      ? Math.floor(width / CARD) + footOf(content, room)
      : Math.max(room.target, 2.5 * room.rem);
  const grid = { stacked, lanes: stacked ? columns : items, tight: false, cell: { width, height } };
  return { ...complete(shape, grid, content, room), sharedColumns: stacked ? undefined : columns };
}

function rows({ bins }: Content, room: Room | undefined): Plan {
  const stacked = bins === 1 || !room || room.width < bins * 17 * room.rem;
  const width = room && room.width / (stacked ? 1 : bins);
  const roomy =
    !width ||
    width >= (room.target < 44 ? 26 : 36) * room.rem + 4 * room.target + (bins - 1) * SEND_BUTTON * room.rem;
  return {
    shape: "row",
    // Without a room, the keys take bins to be side by side.
    stacked: stacked && room !== undefined,
    lanes: stacked && room ? 1 : Infinity,
    scrolls: true,
    foot: 0,
    tight: false,
    steps: roomy ? "beside" : "over",
    spareButton: true,
    detail: "text",
  };
}

/** Whether the items are drawn as rows with their whole text, whatever the room. */
export function wantsRows(triggers: boolean, layout: Layout): boolean {
  return layout === "list" || (triggers && layout !== "cards");
}

/** Picks the shape, the columns and the cell size. There is no `room` in jsdom, or on a server. */
export function fit(content: Content, room: Room | undefined, layout: Layout): Plan {
  const { items, triggers, pictures } = content;
  if (!room && layout === "cards") return { ...rows(content, room), shape: "card", lanes: 1 };
  if (!room || items === 0 || wantsRows(triggers, layout)) return rows(content, room);

  const forced = layout === "cards";
  const wantsCards =
    forced || (items <= MOST_CARDS && (pictures || items === 1 || room.width >= 30 * room.rem));
  const shapes = [...(wantsCards ? (["card"] as const) : []), ...(forced ? [] : (["tile"] as const))];
  for (const shape of items > MOST_TILES ? [] : shapes) {
    const shaper = (shape === "card" ? asCards : asTiles)(content, room);
    // Dozens of names would rather scroll than lose the names of their ends.
    const grid =
      best(content, room, shaper, false) ??
      (items > MOST_CARDS ? undefined : best(content, room, shaper, true));
    if (grid) return complete(shape, grid, content, room);
  }
  return scrolling(forced ? "card" : "tile", content, room);
}

/** The size of rules text, in rem, at which a card of this size shows all of it, or else the least that can be read. */
export function textSize({ width, height }: Size, rem: number, text: string): number {
  const paragraphs = text.split("\n").length;
  const area = (width - 1.75 * rem) * (height - 5.5 * rem);
  const fitting = Math.sqrt(Math.max(0, area) / (0.72 * (text.length + 24 * paragraphs)));
  return Math.max(0.6875, Math.min(fitting / rem, width / 18 / rem, 0.9375));
}
