// Shares the room out among the bins, once, so that each could take all the cards.
import {
  buttonsIn,
  FEW_CARDS,
  fitAll,
  fitSome,
  isForMouse,
  MOST_CARDS,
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

/** How much another bin's form counts, beside that of the bin that the cards start in. */
const OTHERS_COUNT = 0.25;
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

/** With `mayScroll`, a bin that cannot show all its cards must still show a line of them. */
function fill(size: Size, fitting: Fitting, mayScroll: boolean): Filled | undefined {
  const { content, room, padding, heading } = fitting;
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
  const line = Math.min(some?.grid.cell.height ?? Infinity, 7 * room.rem);
  return some && size.height - heading - padding >= line ? { ...size, drawing: some } : undefined;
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

function bestSplit(fitting: Fitting, homeScrolls: boolean): Split | undefined {
  const { content } = fitting;
  if (content.bins === 1) return trySplit(fitting, true, [[0]], 1, homeScrolls);
  let best: Split | undefined;
  for (let perTrack = 1; perTrack <= Math.min(content.bins - 1, 4); perTrack *= 2) {
    const tracks = tracksOf(content, perTrack);
    for (const stacked of [false, true]) {
      for (const share of SHARES) {
        const split = trySplit(fitting, stacked, tracks, share, homeScrolls);
        if (split && (!best || split.worth > best.worth)) best = split;
      }
    }
  }
  return best;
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
  const bin: BinPlan = {
    form,
    rank: form === "list" ? "inside" : "foot",
    sends: sends === "icons" ? "words" : sends,
    steps: steps === 2 ? 0 : steps,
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
  const line = fitting.heading + fitting.padding + (onlyCards ? 7 * room.rem : room.target + room.rem);
  for (const height of [room.height, room.height + line, 2 * line * content.bins]) {
    const taller = { ...fitting, room: { ...room, height } };
    const split = bestSplit(taller, true);
    if (split) return toPlan(split, taller);
  }
  return asList(content, room, "list");
}
