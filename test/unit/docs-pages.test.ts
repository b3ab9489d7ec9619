// @vitest-environment node
// Two pages of the manual repeat what the source says. After a change to it, `npm test -- docs-pages -u` rewrites them.
import { readdirSync, readFileSync } from "node:fs";
import { posix } from "node:path";
import { defaultLabels } from "mtg-prompt-kit";
import { format } from "prettier";
import { expect, it } from "vitest";

const read = (file: string): string => readFileSync(file, "utf8");

async function expectPage(page: string, text: string): Promise<void> {
  await expect(await format(text, { parser: "markdown", printWidth: 110 })).toMatchFileSnapshot(
    `../../${page}`,
  );
}

/** A comment that names a file, and the block of code under it. */
const COPY = /^<!-- (stories\/\S+) -->\n\n```(\w+)\n[^]*?^```$/gm;

it("docs/recipes.md shows the code of each recipe's story", async () => {
  const page = read("docs/recipes.md");
  const recipes = readdirSync("stories/recipes").map((file) => `stories/recipes/${file}`);
  expect(new Set(Array.from(page.matchAll(COPY), ([, file]) => file))).toEqual(new Set(recipes));
  const copy = (_, file, language) => `<!-- ${file} -->\n\n\`\`\`${language}\n${read(file)}\`\`\``;
  await expectPage("docs/recipes.md", page.replace(COPY, copy));
});

it("the pages show every picture in docs/pictures, and no other", () => {
  const docs = readdirSync("docs").filter((name) => name.endsWith(".md"));
  const shown = ["README.md", ...docs.map((name) => `docs/${name}`)].flatMap((page) =>
    Array.from(read(page).matchAll(/!\[[^\]]*\]\(([^)]+)\)/g), ([, link]) =>
      posix.join(posix.dirname(page), link!),
    ),
  );
  const pictures = readdirSync("docs/pictures").map((name) => `docs/pictures/${name}`);
  expect(new Set(shown)).toEqual(new Set(pictures));
});

const standing = { card: "{card}", pile: "{pile}", rank: "{rank}", count: "{count}" };

/** The arguments of the labels whose text cannot be shown with their parameters' names. */
const EXAMPLES = {
  mark: [2],
  symbol: [["G", "U"]],
  invalid: [{ code: "missing", field: "{field}", detail: "" }],
  pickedUp: [standing],
  moved: [standing],
  placed: [standing],
  restored: [standing],
};

function describeLabel([name, label]): string {
  if (typeof label === "string") return `| \`${name}\` | ${label} |`;
  const parameters = /\(([^)]*)\)/.exec(String(label))![1]!.replaceAll("_", "");
  const text = label(...(EXAMPLES[name] ?? parameters.split(", ").map((each) => `{${each}}`)));
  return `| \`${name}(${parameters})\` | ${text} |`;
}

it("docs/labels.md lists every label with its English text", async () => {
  const [introduction] = read("docs/labels.md").split(/^\| Label /m);
  const rows = Object.entries(defaultLabels).map(describeLabel);
  await expectPage("docs/labels.md", `${introduction}| Label | English |\n|---|---|\n${rows.join("\n")}\n`);
});
