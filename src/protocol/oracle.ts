// Reads a trigger's `oracle`: its rules text, followed by whatever the engine appended in brackets.

/** A trigger's text, apart from what the engine appended to it. */
export interface Oracle {
  /** What the trigger does. */
  rules: string;
  /** `Targeting: Grizzly Bears (12)`, or `""` when it names no target. */
  targeting: string;
  /** Such as `Zone Changer: Spirit Token (122)`. */
  notes: string[];
}

/** Matches `Targeting: [[Grizzly Bears (12)]]`. The label may be in any language, so only the shape is tested. */
const TARGETING = /^([^:：[\]]+[:：]\s*)\[(.*)\]$/s;

/** How the engine numbers an object, as in `Spirit Token (122)`. */
export const OBJECT_NUMBER: RegExp = / \((\d+)\)/g;

/** Takes the number out of `Spirit Token (122)`, since it changes from prompt to prompt. */
export function withoutNumbers(note: string): string {
  return note.replace(/\d+/g, "");
}

/** Finds the number that first follows `name`, and takes it out wherever it follows that name. */
function withoutNumberOf(name: string, rules: string): string {
  if (name === "" || !rules.includes(`${name} (`)) return rules;
  const afterName = rules.slice(rules.indexOf(`${name} (`) + name.length);
  const number = /^ \(\d+\)/.exec(afterName)?.[0];
  if (!number) return rules;
  // A replacement that is a string would give `$` in the name a special meaning.
  return rules.replaceAll(name + number, () => name);
}

/**
 * Forge numbers each copy of a spell in its own text, as in `Grapeshot (94) - Grapeshot (94) deals…`. That number
 * is taken out, so that the copies count as alike. So is the number of the card that made an effect. Any other
 * number is a target's, and stays, because it does tell two triggers apart.
 */
export function withoutOwnNumber(rules: string, sentName: string): string {
  const plainRules = withoutNumberOf(sentName, rules);
  // An effect is named after its maker: `Glimpse of Nature (43)'s Effect`.
  const [makerName = ""] = sentName.split(OBJECT_NUMBER);
  return makerName === sentName ? plainRules : withoutNumberOf(makerName, plainRules);
}

/** A field opens a note, or follows a comma or an object's number. Its name may be in any language. */
const FIELD_NAME = /(?:^|, |(?<=\d\)) )[^,:：()[\]]{1,40}(?::(?: |$)|：)/;

/** `Card: Memnite (38), Activator: You` gives `Memnite (38)` and `You`. A note of another shape has no values. */
export function valuesIn(note: string): string[] | undefined {
  const [beforeFirstField, ...values] = note.split(FIELD_NAME);
  if (beforeFirstField) return undefined;
  return values.map((value) => value.replace(/[[\]]|,\s*$/g, "").trim()).filter(Boolean);
}

/** The pair of brackets at the end of a text. */
interface Ending {
  /** The text before the opening bracket. */
  before: string;
  /** The opening bracket. Forge puts a note in square brackets, and targets in round ones. */
  bracket: "[" | "(";
  /** The text between the two brackets. */
  inside: string;
}

/** A text that is wholly in brackets has no ending, since nothing would be left for the ending to describe. */
function endingOf(text: string): Ending | undefined {
  const closing = text.at(-1);
  if (closing !== "]" && closing !== ")") return undefined;
  const bracket = closing === "]" ? "[" : "(";
  let depth = 0;
  for (let at = text.length - 1; at > 0; at--) {
    if (text[at] === closing) depth += 1;
    if (text[at] === bracket) depth -= 1;
    if (depth === 0)
      return { before: text.slice(0, at).trimEnd(), bracket, inside: text.slice(at + 1, -1).trim() };
  }
  return undefined;
}

/** Takes the engine's notes and targets off the end of the text, the last one first. */
export function readOracle(text: string): Oracle {
  const oracle: Oracle = { rules: text, targeting: "", notes: [] };
  for (let ending = endingOf(text); ending; ending = endingOf(oracle.rules)) {
    if (ending.bracket === "(") {
      const [, label, list] = TARGETING.exec(ending.inside) ?? [];
      // Any other round bracket is reminder text, which is part of the rules.
      if (list === undefined) break;
      const targets = list.replace(/[[\]]/g, "");
      const namesTarget = /[^\s,]/.test(targets);
      if (namesTarget) oracle.targeting = `${label}${targets} ${oracle.targeting}`.trim();
    } else if (ending.inside) {
      oracle.notes.push(ending.inside);
    }
    oracle.rules = ending.before;
  }
  oracle.notes.reverse();
  return oracle;
}
