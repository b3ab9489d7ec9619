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
