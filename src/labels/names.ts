import type { Row } from "../model/piles.ts";
import { readNameAndText } from "../protocol/face.ts";
import type { Item } from "../protocol/items.ts";
import { OBJECT_NUMBER, valuesIn, type Oracle } from "../protocol/oracle.ts";
import type { Question } from "../protocol/question.ts";
import type { Card } from "../protocol/types.ts";
import type { Labels } from "./defaults.ts";

/** An item in the player's words. */
export interface ItemText {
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
  item: (position: number) => ItemText;
  /** Without its mark. */
  name: (position: number) => string;
  row: (row: Row) => string;
}

const NUMBERED = /^(.*\S) \((\d+)\)$/s;

/** `Bears (12), Elf (3)` reads `Bears #12, Elf #3`. */
function plainObjects(text: string, labels: Labels): string {
  return text
    .split(/(?<=\d\)), /)
    .map((object) => object.replace(NUMBERED, (_, name: string, id: string) => labels.numbered(name, id)))
    .join(", ");
}

/** In a sentence, the word before a number stands for the whole name. */
function plainRules(rules: string, labels: Labels): string {
  if (rules.search(OBJECT_NUMBER) < 0) return rules;
  return rules.replace(/(?<!\S)(\S+) \((\d+)\)/g, (_, word: string, id: string) => labels.numbered(word, id));
}

/** What a trigger's notes hold, without the engine's names for their fields. */
interface Notes {
  /** The first object that they name, which set the trigger off. */
  cause: string | undefined;
  /** The other values, such as a player or an amount. */
  details: string[];
  /** Notes that are no list of fields. */
  remarks: string[];
}

function readNotes({ cue }: Item): Notes {
  const notes = cue?.notes ?? [];
  const values = notes.flatMap((note) => valuesIn(note) ?? []);
  const cause = values.find((value) => NUMBERED.test(value));
  return {
    cause,
    details: values.filter((value) => value !== cause),
    remarks: notes.filter((note) => !valuesIn(note)),
  };
}

/** A detail says little without its field's name, so it stays only where nothing else tells like triggers apart. */
function tellingNotes(items: readonly Item[]): Notes[] {
  const notes = items.map(readNotes);
  const likeness = notes.map(({ cause }, position) => `${items[position]?.kind} ${cause}`);
  const shared = new Map<string | undefined, string[]>();
  for (const [position, { details }] of notes.entries()) {
    const soFar = shared.get(likeness[position]) ?? details;
    shared.set(
      likeness[position],
      soFar.map((detail, at) => (detail === details[at] ? detail : "")),
    );
  }
  return notes.map((each, position) => ({
    ...each,
    details: each.details.filter((detail, at) => detail !== shared.get(likeness[position])?.[at]),
  }));
}

function plainNotes({ cause, details, remarks }: Notes, labels: Labels): string[] {
  const others = [...details, ...remarks].map((note) => plainObjects(note, labels));
  return cause ? [labels.cause(plainObjects(cause, labels)), ...others] : others;
}

/** `shown` has, for each item, the card that the host wants shown. */
export function nameItems({ items }: Question, shown: readonly Card[] | undefined, labels: Labels): Names {
  const kindOfName = new Map(items.map(({ name, kind }) => [name, kind]));
  const ambiguous = new Set(
    items.filter(({ name, kind }) => kindOfName.get(name) !== kind).map(({ name }) => name),
  );

  const notes = tellingNotes(items);

  function shownAs(position: number): Omit<ItemText, "cue"> {
    const sent = items[position]!;
    const card = shown?.[position] ?? sent.card;
    const { name, text } = card === sent.card ? sent : readNameAndText(card);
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
          rules: plainRules(cue.rules, labels).replaceAll("~", () => name),
          targeting: cue.targeting && plainObjects(cue.targeting, labels),
          notes: plainNotes(notes[position]!, labels),
        },
      };
    },
    name: (position) => shownAs(position).name,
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
