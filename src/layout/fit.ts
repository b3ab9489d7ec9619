// Shares the room out among the bins, once, so that each could take all the cards.
import { CARD_RATIO } from "../card/art.ts";
import {
  buttonsIn,
  FEW_CARDS,
  fitAll,
  fitSome,
  isForMouse,
  MOST_CARDS,
  pictureWidth,
  type Drawing,
  type Fitting,
} from "./forms.ts";
import type { Box, Size } from "./places.ts";
import {
  gridSize,
  sizesOf,
  TAIL,
  type BinPlan,
  type Content,
  type Layout,
  type Plan,
  type Room,
} from "./plan.ts";
import { TEXT, textHeight } from "./text.ts";

/** How much another bin's form counts, beside that of the bin that the cards start in. */
const OTHERS_COUNT = 0.25;
/** Pictures keep this share of the widest that the room allows, so that a wider room never makes them much smaller. */
const LEAST_OF_WIDEST = 0.78;
/** The shares of the room that the first bin is tried with. */
const SHARES = Array.from({ length: 29 }, (_, step) => 0.3 + step * 0.02);

/** The bins along the main axis. The home bin has a track to itself, and the others share theirs. */
type Tracks = number[][];

/** The room of one bin, and how it draws its cards. */
interface Filled extends Size {
  drawing: Drawing;
}

interface Split {
  stacked: boolean;
  tracks: Tracks;
  home: Filled;
  /** The smallest of the other bins. */
  other: Filled | undefined;
  worth: number;
}

function tracksOf({ bins, home }: Content, perTrack: number): Tracks {
  const tracks: Tracks = [];
  for (let bin = 0; bin < bins; bin++) {
    const last = tracks.at(-1);
    if (last && bin !== home && last[0] !== home && last.length < perTrack) last.push(bin);
    else tracks.push([bin]);
  }
  return tracks;
}

/** The height that a bin spends on anything but its cells. */
function overheadOf({ content, room, heading, padding, first }: Fitting): number {
  const hasTail = content.tails.some((tail, bin) => tail && (bin === content.home) === !first);
  return heading + padding + (hasTail ? TAIL * room.rem : 0);
}

/** As much of its height as all the cards would take. */
function heightOf({ height, drawing }: Filled, fitting: Fitting): number {
  return Math.min(
    height,
    Math.ceil(overheadOf(fitting) + gridSize(drawing.grid, fitting.content.items).height),
  );
}

/** With `mayScroll`, a bin that cannot show all its cards must still show one line of them whole. */
function fill(size: Size, fitting: Fitting, mayScroll: boolean): Filled | undefined {
  const { content, room, padding } = fitting;
  const width = size.width - 2 * padding;
  // Its name, and in the first bin that of its end, stand beside its Move all.
  const named =
    Math.max(content.longest.heading * 0.45 + 0.75, fitting.first ? 0 : 4.75) * room.rem +
    (content.items > 1 ? room.target : 0);
  if (content.bins > 1 && size.width < named) return undefined;
  const space = { width, height: size.height - overheadOf(fitting) };
  const all = fitAll(space, fitting);
  if (all || !mayScroll) return all && { ...size, drawing: all };
  const some = fitSome(space, fitting);
  return some && space.height >= some.grid.cell.height ? { ...size, drawing: some } : undefined;
}

function trySplit(
  fitting: Fitting,
  stacked: boolean,
  tracks: Tracks,
  share: number,
  homeScrolls: boolean,
): Split | undefined {
  const { content, room } = fitting;
  const [along, across] = stacked ? [room.height, room.width] : [room.width, room.height];
  const sized = (main: number, cross: number): Size =>
    stacked ? { width: cross, height: main } : { width: main, height: cross };
  const free = along - (tracks.length - 1) * room.gap;
  const main = Math.floor(free * share);
  const home = fill(sized(main, across), fitting, homeScrolls);
  if (!home || tracks.length === 1) return home && { stacked, tracks, home, other: undefined, worth: 0 };

  const perTrack = Math.max(...tracks.map(({ length }) => length));
  const size = sized(
    Math.floor((free - main) / (tracks.length - 1)),
    Math.floor((across + room.gap) / perTrack - room.gap),
  );
  const mayScroll = homeScrolls || content.bins > 2 || content.items > FEW_CARDS;
  const forOthers = { ...fitting, first: home.drawing, stacked };
  // A bin beside the first makes the prompt higher only where its cards would not fit otherwise.
  const level = Math.min(size.height, heightOf(home, fitting) + 2 * room.rem);
  const other =
    (!stacked && fill({ ...size, height: level }, forOthers, false)) || fill(size, forOthers, mayScroll);
  if (!other) return undefined;
  // On a wide screen, slightly larger cards are not worth an empty bin as wide as the prompt.
  const isWasteful = stacked && room.width >= 44 * room.rem && content.items <= MOST_CARDS;
  const worth = (home.drawing.worth + OTHERS_COUNT * other.drawing.worth) * (isWasteful ? 0.85 : 1);
  // Room that neither needs is shared evenly.
  return { stacked, tracks, home, other, worth: worth - Math.abs(share - 1 / tracks.length) / 10 };
}

function allSplits(fitting: Fitting, homeScrolls: boolean): Split[] {
  const { content } = fitting;
  const splits: (Split | undefined)[] = [];
  if (content.bins === 1) splits.push(trySplit(fitting, true, [[0]], 1, homeScrolls));
  for (let perTrack = 1; perTrack <= Math.min(content.bins - 1, 4); perTrack *= 2) {
    const tracks = tracksOf(content, perTrack);
    for (const stacked of [false, true]) {
      for (const share of SHARES) splits.push(trySplit(fitting, stacked, tracks, share, homeScrolls));
    }
  }
  return splits.filter((split) => split !== undefined);
}

function bestOf(splits: Split[]): Split | undefined {
  let best = splits[0];
  for (const split of splits) if (best && split.worth > best.worth) best = split;
  return best;
}

function bestSplit(fitting: Fitting, homeScrolls: boolean): Split | undefined {
  const splits = allSplits(fitting, homeScrolls);
  const best = bestOf(splits);
  // An upright phone has one width, and there a few pictures are better small and in one line.
  if (!best || fitting.room.width < 30 * fitting.room.rem) return best;
  const scrollsNoMore = ({ other }: Split): boolean => best.other?.drawing.scrolls || !other?.drawing.scrolls;
  const widest = Math.max(...splits.filter(scrollsNoMore).map(({ home }) => home.drawing.widestPicture ?? 0));
  const leastPicture = LEAST_OF_WIDEST * widest;
  if (pictureWidth(best.home.drawing, fitting.content) >= leastPicture) return best;
  return bestOf(allSplits({ ...fitting, leastPicture }, homeScrolls).filter(scrollsNoMore)) ?? best;
}

/** Gives each bin its box, and no more height than its cards could need. */
function toPlan({ stacked, tracks, home, other = home }: Split, fitting: Fitting): Plan {
  const { content, room } = fitting;
  const homeHeight = heightOf(home, fitting);
  const otherHeight = heightOf(other, { ...fitting, first: home.drawing });
  const tallest = Math.max(
    ...tracks.map(([bin, ...more]) =>
      bin === content.home ? homeHeight : otherHeight + more.length * (otherHeight + room.gap),
    ),
  );

  const bins: BinPlan[] = [];
  let start = 0;
  for (const track of tracks) {
    const isHome = track[0] === content.home;
    const { drawing, width } = isHome ? home : other;
    const main = stacked ? (isHome ? homeHeight : otherHeight) : width;
    const cross = ((stacked ? room.width : tallest) + room.gap) / track.length - room.gap;
    for (const [index, bin] of track.entries()) {
      const offset = index * (cross + room.gap);
      const box: Box = stacked
        ? { left: offset, top: start, width: cross, height: main }
        : { left: start, top: offset, width: main, height: cross };
      bins[bin] = { ...drawing, box };
    }
    start += main + room.gap;
  }
  return { bins, stacked, height: stacked ? start - room.gap : tallest, sizes: sizesOf(content, room) };
}

/** Whether all the rows would be in view with an up and a down button beside each. */
function rowsFitWithSteps(content: Content, room: Room, binWidth: number, stacked: boolean): boolean {
  const { rem, target, rowGap } = room;
  const { heading, padding, buttonGap, send } = sizesOf(content, room);
  if (content.bins === 1 && content.items === 3) return true;
  const thumbnail = content.pictures ? room.thumbnail : 0;
  const buttons = 2 * (target + buttonGap) + (content.bins === 2 ? send + buttonGap : 0);
  const textWidth = (binWidth - 2 * padding - target - thumbnail - buttons) / rem - 0.625;
  if (textWidth < 6) return false;
  const text = textHeight(content.averageText, textWidth, TEXT.normal) + (content.triggers ? 0.375 : 1.375);
  const row = Math.max(target, 3 * rem, thumbnail / CARD_RATIO, text * rem);
  const emptyBins = stacked ? (content.bins - 1) * (room.gap + heading + target + padding) : 0;
  return heading + content.items * (row + rowGap) - rowGap + padding + emptyBins <= room.height;
}

/** Rows as tall as their text, in bins that the stylesheet lays out. */
function asList(content: Content, room: Room | undefined, form: "list" | "card"): Plan {
  const stacked = room !== undefined && (content.bins === 1 || room.width < content.bins * 17 * room.rem);
  // Without a room, every button has a place.
  const spare = room && room.width / (stacked ? 1 : content.bins) - (isForMouse(room) ? 22 : 30) * room.rem;
  // Rows have their step buttons however many they are.
  const few = { ...content, items: Math.min(content.items, 3) };
  const { sends, steps } = room
    ? buttonsIn(Math.max(spare ?? 0, 0), { ...sizesOf(content, room), content: few, room })
    : ({ sends: "words", steps: content.items === 2 ? 1 : 4 } as const);
  const binWidth = room ? room.width / (stacked ? 1 : content.bins) : 0;
  const needsSteps = steps === 0 && content.buttons && content.items > 2;
  const bin: BinPlan = {
    form,
    rank: form === "list" ? "inside" : "foot",
    sends: sends === "icons" ? "words" : sends,
    steps: needsSteps && room && rowsFitWithSteps(content, room, binWidth, stacked) ? 2 : steps,
    scrolls: true,
  };
  return {
    bins: Array.from({ length: content.bins }, () => bin),
    stacked,
    sizes: room && sizesOf(content, room),
  };
}

/** Whether the items are drawn as rows with their whole text, whatever the room. */
export function wantsRows(triggers: boolean, layout: Layout): boolean {
  return layout === "list" || (triggers && layout !== "cards");
}

/** There is no `room` in jsdom, or on a server. */
export function fit(content: Content, room: Room | undefined, layout: Layout): Plan {
  const onlyCards = layout === "cards";
  if (!room) return asList(content, room, onlyCards ? "card" : "list");
  if (content.items === 0 || wantsRows(content.triggers, layout)) return asList(content, room, "list");

  const fitting = { ...sizesOf(content, room), content, room, onlyCards };
  const whole = bestSplit(fitting, false);
  if (whole) return toPlan(whole, fitting);
  // A name alone would hide an oracle.
  if (content.cues && !onlyCards) return asList(content, room, "list");

  // Where there is not even a line for each bin, they take more than the room, and scroll as one.
  const line = fitting.heading + fitting.padding + (onlyCards ? 9 * room.rem : room.rem) + room.target;
  for (const height of [room.height, room.height + line, 2 * line * content.bins]) {
    const taller = { ...fitting, room: { ...room, height } };
    const split = bestSplit(taller, true);
    if (split) return toPlan(split, taller);
  }
  return asList(content, room, "list");
}
