// Lists the ways to divide the room among the bins, before anything is known of how they draw their cards.
// The room is cut into tracks: bands across it if the bins are stacked, or else columns. The home bin has a track to
// itself. The other tracks are all of one size, and each holds one or more bins.
import { allStartWithCards } from "./bins.ts";
import type { Size } from "./places.ts";
import type { Content, Room } from "./plan.ts";

/** The shares of the room that the home bin is tried with. */
const HOME_SHARE = { least: 0.3, most: 0.86, step: 0.02 };
const HOME_SHARES = Array.from(
  { length: Math.round((HOME_SHARE.most - HOME_SHARE.least) / HOME_SHARE.step) + 1 },
  (_, step) => HOME_SHARE.least + step * HOME_SHARE.step,
);

/** How many of the other bins may share one track. */
const BINS_PER_TRACK = [1, 2, 4];
/** Up to this many bins that are drawn alike each have a track, so that none looks like the main one. */
const MAX_BINS_WITH_OWN_TRACK = 3;

export interface Division {
  /** Whether the tracks stand one above another, or else side by side. */
  stacked: boolean;
  /** The indexes of the bins in each track. */
  tracks: number[][];
  /** The share of the room that the home bin's track has, from 0 to 1. */
  homeShare: number;
  /** The size of the home bin. */
  homeSize: Size;
  /** The size of another bin in the fullest track. All but the home bin are fitted to this, so that they look alike. */
  otherSize: Size;
}

function tracksOf({ bins, home }: Content, binsPerTrack: number): number[][] {
  const tracks: number[][] = [];
  for (const pile of bins.keys()) {
    const last = tracks.at(-1);
    const joinsLast = last && pile !== home && !last.includes(home) && last.length < binsPerTrack;
    if (joinsLast) last.push(pile);
    else tracks.push([pile]);
  }
  return tracks;
}

function divide(room: Room, stacked: boolean, tracks: number[][], homeShare: number): Division {
  // As in flexbox, the main axis runs from track to track, and the cross axis along a track.
  const roomMain = stacked ? room.height : room.width;
  const roomCross = stacked ? room.width : room.height;
  const sizeOf = (main: number, cross: number): Size =>
    stacked ? { width: cross, height: main } : { width: main, height: cross };

  const otherTracks = tracks.length - 1;
  const freeMain = roomMain - otherTracks * room.gap;
  const homeMain = Math.floor(freeMain * homeShare);
  const otherMain = Math.floor((freeMain - homeMain) / otherTracks);
  const mostInATrack = Math.max(...tracks.map((track) => track.length));
  const otherCross = Math.floor((roomCross + room.gap) / mostInATrack - room.gap);
  return {
    stacked,
    tracks,
    homeShare,
    homeSize: sizeOf(homeMain, roomCross),
    otherSize: sizeOf(otherMain, otherCross),
  };
}

export function divisionsOf(content: Content, room: Room): Division[] {
  const otherBins = content.bins.length - 1;
  if (otherBins === 0) {
    const homeSize = { width: room.width, height: Math.floor(room.height) };
    return [{ stacked: true, tracks: [[0]], homeShare: 1, homeSize, otherSize: { width: 0, height: 0 } }];
  }

  const areAlike = allStartWithCards(content);
  const mostPerTrack = areAlike && content.bins.length <= MAX_BINS_WITH_OWN_TRACK ? 1 : otherBins;
  const divisions: Division[] = [];
  for (const binsPerTrack of BINS_PER_TRACK.filter((count) => count <= mostPerTrack)) {
    const tracks = tracksOf(content, binsPerTrack);
    // Bins that are drawn alike may need exactly equal tracks, as three bins of one card do.
    const homeShares = areAlike ? [1 / tracks.length, ...HOME_SHARES] : HOME_SHARES;
    for (const stacked of [false, true]) {
      for (const homeShare of homeShares) divisions.push(divide(room, stacked, tracks, homeShare));
    }
  }
  return divisions;
}
