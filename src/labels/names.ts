// What each item of a prompt is called, and what it says, in the player's words.
import type { Row } from "../model/piles.ts";
import { readNameAndText } from "../protocol/face.ts";
import type { Oracle } from "../protocol/oracle.ts";
import type { Question } from "../protocol/question.ts";
import type { Card } from "../protocol/types.ts";
import { wordCues } from "./cues.ts";
import type { Labels } from "./defaults.ts";
import { wordTraits } from "./traits.ts";

/** An item in the player's words. */
export interface ItemText {
  /** The card as it is to be shown: what the host's `displayCard` returned, or else the engine's card. */
  card: Card;
  /** The name of that card. */
  name: string;
  /** The rules text of that card. */
  text: string;
  /** A trigger's text, with the card's name for `~` and its notes in plain words. */
  cue: Oracle | undefined;
  /** A letter that tells it from other items of its name. */
  mark: string | undefined;
}

/** What the items of one prompt are called. It changes with the question and the labels, never with a move. */
export interface Names {
  /** The item at this position in the question. */
  item: (position: number) => ItemText;
  /** That item's name, without its mark. */
  name: (position: number) => string;
  /** That item's rules text. */
  text: (position: number) => string;
  /** A row's name, with its mark or its count: `Island (B)`, `Soul Warden x30`. */
  row: (row: Row) => string;
  /** What a row's name does not tell, such as `Token · 1/1`, or `""`. A group has what all its members share. */
  traits: (row: Row) => string;
}

/** `shown` has, for each item, the card that the host wants shown. */
export function nameItems({ items }: Question, shown: readonly Card[] | undefined, labels: Labels): Names {
  const cards = items.map((item, position) => shown?.[position] ?? item.card);
  const wordings = cards.map(readNameAndText);
  const cueOf = wordCues(items, labels);

  // Two groups of one name need their marks, where a single group of that name does not.
  const lastKindOfName = new Map(items.map(({ name, kind }) => [name, kind]));
  const namesOfSeveralKinds = new Set(
    items.filter(({ name, kind }) => lastKindOfName.get(name) !== kind).map(({ name }) => name),
  );

  const nameOf = (position: number): string => wordings[position]!.name || labels.unnamed;
  const textOf = (position: number): string => wordings[position]!.text;

  function markOf(position: number): string | undefined {
    const { copy } = items[position]!;
    return copy > 0 ? labels.mark(copy) : undefined;
  }

  function markedName(position: number): string {
    const mark = markOf(position);
    return mark === undefined ? nameOf(position) : labels.marked(nameOf(position), mark);
  }

  return {
    item: (position) => ({
      card: cards[position]!,
      name: nameOf(position),
      text: textOf(position),
      cue: cueOf(position, nameOf(position)),
      mark: markOf(position),
    }),
    name: nameOf,
    text: textOf,
    row(row) {
      const [first] = row;
      if (row.length === 1) return markedName(first);
      const needsMark = namesOfSeveralKinds.has(items[first]!.name);
      return labels.grouped(needsMark ? markedName(first) : nameOf(first), row.length);
    },
    traits: wordTraits(items, cards, labels),
  };
}

export function titleOf({ heading, subject }: Question, labels: Labels): string {
  if (heading.title) return heading.title;
  return subject === "scry" ? labels.scryTitle : labels.reorderTitle;
}
