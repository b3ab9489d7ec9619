import type { Reading } from "../../src/protocol/route.ts";
import type { Place } from "./orders.ts";

const isEnd = (place: Place): boolean => place === "libraryTop" || place === "libraryBottom";

export const ordersForLibrary = (places: ReadonlySet<Place>): boolean => [...places].some(isEnd);

/** Whether any of a card's prompts would be answered the wrong way round, or be given untrue words. */
export function isWrong(reading: Reading | undefined, places: ReadonlySet<Place>): boolean {
  if (!reading) return false;
  return [...places].some((place) => (isEnd(place) ? place !== reading.zone : !reading.alsoElsewhere));
}
