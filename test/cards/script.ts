/** One line of a script that does something, such as `SP$ Dig | DigNum$ 4`. */
export interface Effect {
  name: string;
  /** The name that another effect calls it by, as in `SubAbility$ DBDraw`. */
  label?: string;
  params: Partial<Record<string, string>>;
}

/** What the engine treats as one source card: a whole card, or one side or half of it. */
export interface Face {
  name: string;
  /** The rules text, as a prompt's `sourceCard.text` has it. */
  text: string;
  /** As the script writes it: `2 U U`, or `no cost`. */
  cost: string;
  types: string[];
  /** Power and toughness, as `2/3`, or `""`. */
  stats: string;
  /** How the card's other face belongs to it, such as `Split`. Only a first face has this. */
  alternateMode: string;
  keywords: string[];
  effects: Effect[];
}

const EFFECT_LINE = /^(?:A:|SVar:([^:]+):)\s*(?:SP|AB|DB|ST)\$\s*(\w+)(.*)$/;

function effectsIn(line: string): Effect[] {
  const [, label, name, rest = ""] = EFFECT_LINE.exec(line) ?? [];
  if (!name) return [];
  const pairs = [...rest.matchAll(/\|\s*(\w+)\$([^|]*)/g)].map(([, key, value]) => [key, value?.trim()]);
  return [{ name, label, params: Object.fromEntries(pairs) }];
}

function faceOf(script: string): Face {
  const lines = script.split(/\r?\n/);
  const valuesOf = (key: string): string[] =>
    lines.filter((line) => line.startsWith(`${key}:`)).map((line) => line.slice(key.length + 1));

  return {
    name: valuesOf("Name")[0] ?? "",
    text: (valuesOf("Oracle")[0] ?? "").replaceAll("\\n", "\n"),
    cost: valuesOf("ManaCost")[0] ?? "",
    types: valuesOf("Types")[0]?.split(" ") ?? [],
    stats: valuesOf("PT")[0] ?? "",
    alternateMode: valuesOf("AlternateMode")[0]?.trim() ?? "",
    keywords: valuesOf("K"),
    effects: lines.flatMap(effectsIn),
  };
}

export function facesOf(script: string): Face[] {
  return script.split(/^(?:ALTERNATE|SPECIALIZE:\w+)\s*$/m).map(faceOf);
}
