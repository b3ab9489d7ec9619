import { ruleOf } from "../model/rules.ts";
import type { Rule } from "../protocol/bins.ts";
import { readZone } from "../protocol/names.ts";
import { countCopies } from "../protocol/items.ts";
import { cut, MAX_NAME } from "../protocol/fields.ts";
import type { Question } from "../protocol/question.ts";
import type { Route } from "../protocol/route.ts";
import type { Labels } from "./defaults.ts";

export interface PileName {
  name: string;
  /** For a card's buttons, where there is less room. */
  short: string;
  ends?: Ends | undefined;
}

/** What a pile's two ends mean. Both are spoken. */
interface Ends {
  first: string;
  last: string;
  /** The end that matters, and so is written too. */
  shown?: "first" | "last" | undefined;
  /** Whether that end is worth naming for a single card. */
  evenForOne?: boolean;
}

type Named = Omit<PileName, "short"> & { short?: string };

function endsOf(
  labels: Labels,
  of: "triggers" | "cards" | "anywhere" | "libraryTop" | "libraryBottom" | "graveyard",
): Ends {
  return { first: labels[`${of}First`], last: labels[`${of}Last`], shown: "first" };
}

function nameZone(zone: string, labels: Labels): Named {
  switch (zone) {
    case "libraryTop":
    case "libraryBottom":
      return {
        name: labels[zone],
        short: labels[`${zone}Short`],
        ends: { ...endsOf(labels, zone), shown: zone === "libraryTop" ? "first" : "last", evenForOne: true },
      };
    case "graveyard":
      return { name: labels.graveyard, ends: { ...endsOf(labels, zone), shown: undefined } };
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
    return { name: labels.cardOrder, ends: { ...anywhere, first: labels.graveyardFirst } };
  }
  if (!zone) return { name: labels.cardOrder, ends: movesInTurn ? anywhere : specified };
  const named = nameZone(zone, labels);
  if (zone === "libraryTop" || zone === "libraryBottom") return named;
  return { name: named.name, ends: movesInTurn ? endsOf(labels, "graveyard") : specified };
}

/** A scry's bin. It has no ends to name if it has no order, or takes one card at most. */
function nameBin(zone: string, { label, isOrdered, max }: Rule, labels: Labels): Named {
  const { name, short, ends } = nameZone(readZone(zone), labels);
  const hasEnds = isOrdered && max > 1;
  return { name: label ?? name, short: label ?? short ?? name, ends: hasEnds ? ends : undefined };
}

export function namePiles(question: Question, route: Route, labels: Labels): PileName[] {
  const { subject, zones } = question;
  const plain = zones.map((zone, pile): Named => {
    if (subject === "triggers") return { name: labels.triggerOrder, ends: endsOf(labels, subject) };
    if (subject === "cards") return nameCardOrder(route, labels);
    return nameBin(zone, ruleOf(question, pile), labels);
  });
  const copies = countCopies(plain.map(({ name }) => name));
  return plain.map(({ name, short = name, ends }, pile) => {
    const mark = copies[pile] ? labels.mark(copies[pile]) : undefined;
    // Two bins for one zone cannot both hold the card that is drawn next.
    return mark
      ? { name: labels.marked(name, mark), short: labels.marked(short, mark) }
      : { name, short, ends };
  });
}
