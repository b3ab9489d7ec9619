import { readDestination } from "../../src/protocol/route.ts";
import type { WirePrompt } from "../../src/protocol/types.ts";
import { readScripts } from "./cardset.ts";
import { drawAll } from "./drawing.ts";
import { contradictions, MEASURED_COUNT } from "./measured.ts";
import { mostOrderedBy, placesOrderedBy } from "./orders.ts";
import { type Face, facesOf } from "./script.ts";
import { isWrong, ordersForLibrary } from "./verdict.ts";

const MOST_ASKING = 12;
const MOST_ASKING_NEEDLESSLY = 30;
const FEWEST_DRAWN_NEXT = 55;

function report(passes: boolean, line: string, details: readonly string[] = []): boolean {
  console.log([`${passes ? "ok  " : "FAIL"} ${line}`, ...details].join("\n       "));
  return passes;
}

/** A card must not ask because its own effect orders more cards than its text seems to name. */
function largestPromptOf(face: Face): WirePrompt {
  const card = { id: "card" };
  const items = Array.from({ length: Math.min(60, mostOrderedBy(face)) }, () => ({ id: card.id, card }));
  return { sourceCard: { id: face.name, text: face.text }, input: { type: "reorder", items } };
}

/** Draws every card of the engine, and checks the reading of destinations against each. True if it passes. */
export function main(): boolean {
  const cards = readScripts().map(facesOf);
  const faces = cards.flat();
  const sources = faces
    .map((face) => ({
      name: face.name,
      places: placesOrderedBy(face),
      reading: readDestination(largestPromptOf(face)),
    }))
    .filter(({ places }) => places.size > 0);

  const forLibrary = sources.filter(({ places }) => ordersForLibrary(places));
  const others = sources.filter(({ places }) => !ordersForLibrary(places));
  const top = forLibrary.filter(({ places }) => places.has("libraryTop") && !places.has("libraryBottom"));
  const bottom = forLibrary.filter(({ places }) => !places.has("libraryTop"));
  const shuffled = others.filter(({ places }) => places.has("shuffled"));
  console.log(`${cards.length} cards, with ${faces.length} faces.`);
  console.log(
    `${forLibrary.length} order for a library: ${top.length} for the top, ${bottom.length} for the bottom, ` +
      `${forLibrary.length - top.length - bottom.length} for either.`,
  );
  console.log(`${others.length} order only for another zone or before a shuffle (${shuffled.length}).`);

  const wrong = sources
    .filter(({ reading, places }) => isWrong(reading, places))
    .map(
      ({ name, reading, places }) => `${name}: ${[...places].join(", ")}, read as ${JSON.stringify(reading)}`,
    );
  const asking = forLibrary.filter(({ reading }) => !reading).map(({ name }) => name);
  const needless = others.filter(({ reading }) => !reading).map(({ name }) => name);
  const drawnNext = top.filter(({ reading }) => reading?.zone === "libraryTop" && !reading.alsoElsewhere);
  const contradicted = contradictions(faces);
  const { count, faults } = drawAll(cards);

  return [
    report(faults.length === 0, `${faults.length} of ${count} drawings have an error or lack a word`, faults),
    report(
      contradicted.length === 0,
      `${contradicted.length} of ${MEASURED_COUNT} played cards contradict their scripts`,
      contradicted,
    ),
    report(wrong.length === 0, `${wrong.length} are read wrongly`, wrong),
    report(
      asking.length <= MOST_ASKING,
      `${asking.length} for a library ask (at most ${MOST_ASKING})`,
      asking,
    ),
    report(
      needless.length <= MOST_ASKING_NEEDLESSLY,
      `${needless.length} for no library ask (at most ${MOST_ASKING_NEEDLESSLY})`,
      needless,
    ),
    report(
      drawnNext.length >= FEWEST_DRAWN_NEXT,
      `${drawnNext.length} say "Drawn next" (at least ${FEWEST_DRAWN_NEXT})`,
    ),
  ].every(Boolean);
}
