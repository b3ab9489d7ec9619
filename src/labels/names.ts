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

  function shownAs(position: number): Omit<Wording, "cue"> {
    const sent = items[position]!;
    const card = shown?.[position] ?? sent.card;
    const { name, text } = card === sent.card ? sent : readWording(card);
    return { card, name: name || labels.unnamed, text, mark: sent.copy ? labels.mark(sent.copy) : undefined };
  }

  return {
    item(position) {
      const { cue } = items[position]!;
      const { card, name, text, mark } = shownAs(position);
      return {
        card,
        name,
        text,
        mark,
        cue: cue && {
          rules: cue.rules.replaceAll("~", () => name),
          targeting: cue.targeting && plainNote(cue.targeting, labels),
          notes: cue.notes.map((note) => plainNote(note, labels)),
        },
      };
    },
    row(row) {
      const { name, mark } = shownAs(row[0]);
      const needsMark = row.length === 1 || ambiguous.has(items[row[0]]!.name);
      const marked = mark !== undefined && needsMark ? labels.marked(name, mark) : name;
      return row.length === 1 ? marked : labels.grouped(marked, row.length);
    },
  };
}

export function titleOf({ heading, subject }: Question, labels: Labels): string {
  return heading.title || (subject === "scry" ? labels.scryTitle : labels.reorderTitle);
}
