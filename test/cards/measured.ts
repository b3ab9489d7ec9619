import measuredCards from "../fixtures/forge-cards.json";
import { type Place, placesOrderedBy } from "./orders.ts";
import type { Face } from "./script.ts";

const PLACE_BY_DIRECTION: Partial<Record<string, Place>> = {
  reversed: "libraryTop",
  kept: "libraryBottom",
  "not drawn": "elsewhere",
};

/** What a card's game never reached: an ultimate, and a payment of life. */
const NOT_PLAYED: Partial<Record<string, Place>> = {
  "Jace, the Mind Sculptor": "elsewhere",
  "Lim-Dûl's Vault": "libraryBottom",
};

/** The opponent's draws cannot be watched, so these games show only the text, and that an order is asked for. */
const FOR_OPPONENT = ["Spin into Myth"];

export const MEASURED_COUNT = measuredCards.length;

const listed = (places: Iterable<Place | undefined>): string =>
  [...new Set(places)]
    .filter((place) => place !== undefined)
    .toSorted()
    .join(", ") || "nothing";

/** Where real games contradict what is worked out from the scripts, in places or in text. */
export function contradictions(faces: readonly Face[]): string[] {
  return measuredCards.flatMap(({ name, prompts }) => {
    const face = faces.find((each) => each.name === name);
    if (!face) return [`${name} has no script`];
    const expected = listed(placesOrderedBy(face));
    const seen = listed([...prompts.map(({ direction }) => PLACE_BY_DIRECTION[direction]), NOT_PLAYED[name]]);
    const agrees = FOR_OPPONENT.includes(name)
      ? (seen === "nothing") === (expected === "nothing")
      : seen === expected;
    if (!agrees) return [`${name} orders for ${seen}, and by its script for ${expected}`];
    return prompts.some(({ text }) => text !== face.text) ? [`${name} is sent with another text`] : [];
  });
}
