import type { Row } from "../model/piles.ts";
import { readWording } from "../protocol/face.ts";
import type { Oracle } from "../protocol/oracle.ts";
import type { Question } from "../protocol/question.ts";
import type { Card } from "../protocol/types.ts";
import type { Labels } from "./defaults.ts";

/** An item in the player's words. */
export interface Wording {
  /** The card as it is to be shown. */
  card: Card;
  name: string;
  /** Its own rules text. */
  text: string;
  /** A trigger's text, with the card's name for `~` and its notes in plain words. */
  cue: Oracle | undefined;
  /** Tells it from other items of its name. */
  mark: string | undefined;
}

/** What the items of one prompt are called. It changes with the question and the labels, never with a move. */
export interface Names {
  item: (position: number) => Wording;
  row: (row: Row) => string;
}

/** Forge's own names for the object that set a trigger off. Its other labels, such as "Attacker", are plain enough. */
const CAUSE = /^(?:Zone Changer|Added once): /;
const NUMBERED = /^(.*\S) \((\d+)\)$/s;

function plainNote(note: string, labels: Labels): string {
  const objects = note
    .replace(CAUSE, "")
    .split(/(?<=\d\)), /)
    .map((object) => object.replace(NUMBERED, (_, name: string, id: string) => labels.numbered(name, id)))
    .join(", ");
  return CAUSE.test(note) ? labels.cause(objects) : objects;
}

/** `shown` has, for each item, the card that the host wants shown. */
export function nameItems({ items }: Question, shown: readonly Card[] | undefined, labels: Labels): Names {
  const kindOfName = new Map(items.map(({ name, kind }) => [name, kind]));
  const ambiguous = new Set(
    items.filter(({ name, kind }) => kindOfName.get(name) !== kind).map(({ name }) => name),
  );

  function word(position: number): Wording {
    const sent = items[position]!;
    const card = shown?.[position] ?? sent.card;
    const { name: given, text } = card === sent.card ? sent : readWording(card);
    const name = given || labels.unnamed;
    const cue = sent.cue && {
      rules: sent.cue.rules.replaceAll("~", () => name),
      targeting: sent.cue.targeting && plainNote(sent.cue.targeting, labels),
      notes: sent.cue.notes.map((note) => plainNote(note, labels)),
    };
    return { card, name, text, cue, mark: sent.copy ? labels.mark(sent.copy) : undefined };
  }

  const worded: Wording[] = [];
  const item = (position: number): Wording => (worded[position] ??= word(position));
  return {
    item,
    row(row) {
      const { name, mark } = item(row[0]);
      const needsMark = row.length === 1 || ambiguous.has(items[row[0]]!.name);
      const marked = mark !== undefined && needsMark ? labels.marked(name, mark) : name;
      return row.length === 1 ? marked : labels.grouped(marked, row.length);
    },
  };
}

export function titleOf({ heading, subject }: Question, labels: Labels): string {
  return heading.title || (subject === "scry" ? labels.scryTitle : labels.reorderTitle);
}
