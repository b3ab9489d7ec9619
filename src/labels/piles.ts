import { countCopies } from "../protocol/items.ts";
import { cut, MAX_NAME } from "../protocol/fields.ts";
import type { Question } from "../protocol/question.ts";
import type { Route } from "../protocol/route.ts";
import type { Labels } from "./defaults.ts";

export interface PileName {
  name: string;
  short: string;
  /** What its two ends mean. `sole` is the end that is worth naming for a single card. */
  ends?: { first: string; last: string; sole?: "first" | "last" } | undefined;
}

type Named = Omit<PileName, "short"> & { short?: string };

function endsOf(
  labels: Labels,
  of: "triggers" | "cards" | "anywhere" | "libraryTop" | "libraryBottom" | "graveyard",
): NonNullable<PileName["ends"]> {
  return { first: labels[`${of}First`], last: labels[`${of}Last`] };
}

function nameZone(zone: string, labels: Labels): Named {
  switch (zone) {
    case "libraryTop":
    case "libraryBottom":
      return {
        name: labels[zone],
        short: labels[`${zone}Short`],
        ends: { ...endsOf(labels, zone), sole: zone === "libraryTop" ? "first" : "last" },
      };
    case "graveyard":
      return { name: labels.graveyard, ends: endsOf(labels, zone) };
    case "exile":
    case "hand":
      return { name: labels[zone] };
    default:
      return { name: cut(String(zone).trim(), MAX_NAME) || labels.unnamedZone };
  }
}

/** Only words that are true of what this engine does with the first card. */
function nameCardOrder({ zone, alsoElsewhere, movesInTurn }: Route, labels: Labels): Named {
  const specified = endsOf(labels, "cards");
  const anywhere = endsOf(labels, "anywhere");
  if (alsoElsewhere && zone) return { name: labels.cardOrder, ends: anywhere };
  if (alsoElsewhere && movesInTurn) {
    return { name: labels.cardOrder, ends: { first: labels.graveyardFirst, last: labels.anywhereLast } };
  }
  if (!zone) return { name: labels.cardOrder, ends: movesInTurn ? anywhere : specified };
  const named = nameZone(zone, labels);
  if (zone === "libraryTop" || zone === "libraryBottom") return named;
  return { name: named.name, ends: movesInTurn ? endsOf(labels, "graveyard") : specified };
}

export function namePiles({ subject, zones }: Question, route: Route, labels: Labels): PileName[] {
  const plain = zones.map((zone): Named => {
    if (subject === "triggers") return { name: labels.triggerOrder, ends: endsOf(labels, subject) };
    return subject === "cards" ? nameCardOrder(route, labels) : nameZone(zone, labels);
  });
  const copies = countCopies(plain.map(({ name }) => name));
  return plain.map(({ name, short = name, ends }, pile) => {
    const mark = copies[pile] && labels.mark(copies[pile]);
    // Two bins for one zone cannot both hold the card that is drawn next.
    return mark
      ? { name: labels.marked(name, mark), short: labels.marked(short, mark) }
      : { name, short, ends };
  });
}
