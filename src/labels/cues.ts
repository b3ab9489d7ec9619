// Puts a trigger's text, and the engine's notes on it, into plain words.
import type { Item } from "../protocol/items.ts";
import { valuesIn, type Oracle } from "../protocol/oracle.ts";
import type { Labels } from "./defaults.ts";

/** One object with the engine's number for it, as `Spirit Token (122)`. */
const NUMBERED_OBJECT = /^(.*\S) \((\d+)\)$/s;
/** The last word of such an object, within a sentence. */
const NUMBERED_WORD = /(?<!\S)(\S+) \((\d+)\)/g;

/** `Bears (12), Elf (3)` becomes `Bears #12, Elf #3`. */
function plainObjects(objects: string, labels: Labels): string {
  return objects
    .split(/(?<=\d\)), /)
    .map((object) =>
      object.replace(NUMBERED_OBJECT, (_, name: string, id: string) => labels.numbered(name, id)),
    )
    .join(", ");
}

/** Nothing shows where a name starts within a sentence, so the label gets only the word before the number. */
function plainRules(rules: string, labels: Labels): string {
  if (!rules.includes(" (")) return rules;
  return rules.replace(NUMBERED_WORD, (_, word: string, id: string) => labels.numbered(word, id));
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
  const cause = values.find((value) => NUMBERED_OBJECT.test(value));
  return {
    cause,
    details: values.filter((value) => value !== cause),
    remarks: notes.filter((note) => !valuesIn(note)),
  };
}

/**
 * Reads the notes of every item. A detail such as `You` says little without its field's name. So it is kept only
 * where it tells apart triggers that have one kind and one cause.
 */
function readTellingNotes(items: readonly Item[]): Notes[] {
  const allNotes: Notes[] = [];
  const notesByKindAndCause = new Map<string, Notes[]>();
  for (const item of items) {
    const notes = readNotes(item);
    const key = `${item.kind} ${notes.cause}`;
    const alike = notesByKindAndCause.get(key) ?? [];
    alike.push(notes);
    notesByKindAndCause.set(key, alike);
    allNotes.push(notes);
  }

  for (const alike of notesByKindAndCause.values()) {
    const firstDetails = alike[0]!.details;
    const isShared = firstDetails.map((detail, at) => alike.every(({ details }) => details[at] === detail));
    for (const notes of alike) notes.details = notes.details.filter((_, at) => !isShared[at]);
  }
  return allNotes;
}

function plainNotes({ cause, details, remarks }: Notes, labels: Labels): string[] {
  const others = [...details, ...remarks].map((note) => plainObjects(note, labels));
  return cause ? [labels.cause(plainObjects(cause, labels)), ...others] : others;
}

/** Returns what words the cue of the item at a position. `cardName` takes the place of `~` in its text. */
export function wordCues(
  items: readonly Item[],
  labels: Labels,
): (position: number, cardName: string) => Oracle | undefined {
  const notes = readTellingNotes(items);
  return (position, cardName) => {
    const { cue } = items[position]!;
    if (!cue) return undefined;
    return {
      rules: plainRules(cue.rules, labels).replaceAll("~", () => cardName),
      targeting: cue.targeting ? plainObjects(cue.targeting, labels) : "",
      notes: plainNotes(notes[position]!, labels),
    };
  };
}
