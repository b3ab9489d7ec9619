// docs/dom.md promises whole lists of values, so they are held against the source in both directions.
import { readdirSync, readFileSync } from "node:fs";
import { expect, it } from "vitest";

const page = readFileSync("docs/dom.md", "utf8");
const source = readdirSync("src", { recursive: true, encoding: "utf8" })
  .filter((file) => file.endsWith(".tsx"))
  .map((file) => readFileSync(`src/${file}`, "utf8"))
  .join("\n");

const all = (pattern: RegExp, text: string): string[] =>
  Array.from(text.matchAll(pattern), ([, found = ""]) => found);
const stringsIn = (code: string): string[] => all(/(?<!=== )"(\w+)"/g, code);
const sorted = (values: string[]): string[] => [...new Set(values)].sort();

function documented(attribute: string): string[] {
  const [section = ""] = page.split(`### \`${attribute}\`\n`)[1]?.split("\n#") ?? [];
  return sorted(all(/`([a-z]\w*)`/g, section));
}

/** What each computed value can be, by its expression. */
const COMPUTED: Record<string, () => string[]> = {
  // `Button` only passes its prop on.
  control: () => [],
  by: () => all(/(\w+):/g, all(/STEP_LABELS = {([^}]*)}/g, source).join()),
  action: () => stringsIn(all(/ action: (".*);/g, source).join()).filter((name) => name !== "groupAlike"),
  topic: () => all(/return \["(\w+)",/g, all(/function newsOf([^]*?)\n}/g, source).join()),
};

/** The values that the source gives to a prop. One that is computed in a new way fails here, and is not passed over. */
function written(prop: string): string[] {
  const given = all(new RegExp(`\\s"?${prop}(?:=|": )("\\w+"|{[^}]*}|[^,\\n]+)`, "g"), source);
  return sorted(
    given.flatMap((expression) => {
      const name = /(\w+)\s*}?$/.exec(expression)?.[1];
      if (name === undefined) return stringsIn(expression);
      const computed = COMPUTED[name];
      if (!computed) throw new Error(`Tell COMPUTED what ${expression} can be.`);
      return [...stringsIn(expression), ...computed()];
    }),
  );
}

it.each([
  ["data-part", "data-part"],
  ["data-control", "(?:data-)?control"],
  ["data-notice", "data-notice"],
])("the DOM contract lists every %s of the source, and no other", (attribute, prop) => {
  expect(written(prop)).not.toEqual([]);
  expect(documented(attribute)).toEqual(written(prop));
});
