/** A trigger's text, apart from what the engine appended to it. */
export interface Oracle {
  rules: string;
  /** `Targeting: Grizzly Bears (12)`, or `""` when it names no target. */
  targeting: string;
  /** Such as `Zone Changer: Spirit Token (122)`. */
  notes: string[];
}

// The label may be in any language, so the note is known by its shape.
const TARGETING = /^([^:：[\]]+[:：]\s*)\[(.*)\]$/s;

/** Where the bracket that ends `text` opens, or -1. */
function openingOf(text: string): number {
  const close = text.at(-1);
  if (close !== "]" && close !== ")") return -1;
  const open = close === "]" ? "[" : "(";
  for (let at = text.length - 1, depth = 0; at >= 0; at--) {
    if (text[at] === close) depth++;
    else if (text[at] === open && --depth === 0) return at;
  }
  return -1;
}

/** Takes the number out of `Spirit Token (122)`, since it changes from prompt to prompt. */
export function withoutNumbers(note: string): string {
  return note.replace(/\d+/g, "");
}

/** How the engine numbers an object, as in `Spirit Token (122)`. */
export const OBJECT_NUMBER: RegExp = / \((\d+)\)/g;

/**
 * Each copy of a spell speaks of itself by its own number, as in `Grapeshot (94) - Grapeshot (94) deals…`, and an
 * effect of its maker. Any other number is a target's, which does tell two triggers apart.
 */
export function withoutOwnNumber(rules: string, sentName: string): string {
  const [maker = ""] = sentName.split(OBJECT_NUMBER);
  let plain = rules;
  for (const own of new Set([sentName, maker])) {
    const at = own ? plain.indexOf(`${own} (`) : -1;
    const [number] = at < 0 ? [] : (/^ \(\d+\)/.exec(plain.slice(at + own.length)) ?? []);
    if (number) plain = plain.replaceAll(own + number, () => own);
  }
  return plain;
}

/** A field opens a note, or follows a comma or an object's number. Its name may be in any language. */
const FIELD_NAME = /(?:^|, |(?<=\d\)) )[^,:：()[\]]{1,40}(?::(?: |$)|：)/;

/** `Card: Memnite (38), Activator: You` gives `Memnite (38)` and `You`. A note of another shape has no values. */
export function valuesIn(note: string): string[] | undefined {
  const [before, ...values] = note.split(FIELD_NAME);
  return before ? undefined : values.map((value) => value.replace(/[[\]]|,\s*$/g, "").trim()).filter(Boolean);
}

export function readOracle(text: string): Oracle {
  const oracle: Oracle = { rules: text, targeting: "", notes: [] };
  // A bracket at 0 is the whole text, and so no note on it.
  for (let at = openingOf(text); at > 0; at = openingOf(oracle.rules)) {
    const inside = oracle.rules.slice(at + 1, -1).trim();
    if (oracle.rules[at] === "(") {
      const [, label, list] = TARGETING.exec(inside) ?? [];
      if (list === undefined) break;
      const targets = list.replace(/[[\]]/g, "");
      if (/[^\s,]/.test(targets)) oracle.targeting = `${label}${targets} ${oracle.targeting}`.trim();
    } else if (inside) {
      oracle.notes.push(inside);
    }
    oracle.rules = oracle.rules.slice(0, at).trimEnd();
  }
  oracle.notes.reverse();
  return oracle;
}
