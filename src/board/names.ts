import { createContext, useContext, type Context } from "react";
import type { Labels } from "../labels/defaults.ts";
import type { Row } from "../model/piles.ts";
import { countCopies } from "../protocol/items.ts";
import { cut, MAX_NAME } from "../protocol/limits.ts";
import type { Question } from "../protocol/question.ts";

export interface PileName {
  name: string;
  short: string;
  /** What its two ends mean. `sole` is the end that is worth naming for a single card. */
  ends?: { first: string; last: string; sole?: "first" | "last" } | undefined;
}

function namePile(
  { subject }: Question,
  zone: string,
  labels: Labels,
): Omit<PileName, "short"> & { short?: string } {
  const ends = (of: "triggers" | "cards" | "libraryTop" | "libraryBottom" | "graveyard") => ({
    first: labels[`${of}First`],
    last: labels[`${of}Last`],
  });
  if (subject !== "scry") {
    return { name: subject === "triggers" ? labels.triggerOrder : labels.cardOrder, ends: ends(subject) };
  }
  switch (zone) {
    case "libraryTop":
    case "libraryBottom":
      return {
        name: labels[zone],
        short: labels[`${zone}Short`],
        ends: { ...ends(zone), sole: zone === "libraryTop" ? "first" : "last" },
      };
    case "graveyard":
      return { name: labels.graveyard, ends: ends(zone) };
    case "exile":
    case "hand":
      return { name: labels[zone] };
    default:
      return { name: cut(zone.trim(), MAX_NAME) || labels.unnamedZone };
  }
}

/** What everything on one board is called. It changes with the question and the labels, never with a move. */
export interface Names {
  question: Question;
  labels: Labels;
  piles: PileName[];
  row: (row: Row) => string;
}

export function nameAll(question: Question, labels: Labels): Names {
  const { items, zones } = question;
  const marked = (name: string, copy: number): string =>
    copy ? labels.marked(name, labels.mark(copy)) : name;
  const plain = zones.map((zone) => namePile(question, zone, labels));
  const copies = countCopies(plain.map(({ name }) => name));
  const kindOfName = new Map(items.map(({ name, kind }) => [name, kind]));
  const ambiguous = new Set(
    items.filter(({ name, kind }) => kindOfName.get(name) !== kind).map(({ name }) => name),
  );
  return {
    question,
    labels,
    piles: plain.map(({ name, short = name, ends }, pile) => {
      const copy = copies[pile]!;
      // Two bins for one zone cannot both hold the card that is drawn next.
      return { name: marked(name, copy), short: marked(short, copy), ends: copy ? undefined : ends };
    }),
    row(row) {
      const { name, copy } = items[row[0]]!;
      const shown = name || labels.unnamed;
      if (row.length === 1) return marked(shown, copy);
      return labels.grouped(marked(shown, ambiguous.has(name) ? copy : 0), row.length);
    },
  };
}

export const NamesContext: Context<Names | undefined> = createContext<Names | undefined>(undefined);

export function useNames(): Names {
  return useContext(NamesContext)!;
}
