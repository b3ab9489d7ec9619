import { describe, expect, test } from "vitest";
import { readPrompt } from "../../stories/playground/readPrompt.ts";
import { brainstorm, scry2 } from "../../stories/fixtures/spec.ts";

const { prompt } = scry2;
const json = JSON.stringify(prompt, null, 2);

describe("the playground reads", () => {
  test.each([
    ["plain JSON", json],
    ["a byte-order mark", `\ufeff${json}`],
    ["Windows line ends", json.replaceAll("\n", "\r\n")],
    ["space around it", `\n\t ${json}\n\n`],
    ["no-break spaces from a web page", json.replaceAll("  ", "\u00a0\u00a0")],
    ["a Markdown fence", `\`\`\`json\n${json}\n\`\`\`\n`],
    [
      "a comment, bare keys and a trailing comma",
      `// Scry 2\n${json.replace(/"(\w+)":/g, "$1:").replace(/\n}$/, ",}")}`,
    ],
    ["a message that holds it", JSON.stringify({ kind: "prompt", prompt })],
    ["a message logged as a string", JSON.stringify(JSON.stringify({ kind: "prompt", prompt }))],
  ])("%s", (_, text) => {
    expect(readPrompt(text)).toEqual({ prompt });
  });

  test.each([scry2.prompt.input, brainstorm.prompt.input])(
    "a bare $type input, with or without its type",
    (input) => {
      expect(readPrompt(JSON.stringify(input))).toEqual({ prompt: { input } });
      expect(readPrompt(JSON.stringify({ ...input, type: undefined }))).toEqual({ prompt: { input } });
    },
  );

  test("another type of prompt, which is left for the kit to name", () => {
    expect(readPrompt('{ "type": "mulligan" }')).toEqual({ prompt: { input: { type: "mulligan" } } });
  });
});

test.each([
  [" \n", "nothing here"],
  ['{\n  "input": {', "invalid end of input at line 2"],
  ["\n```json\n{ “input”: 1 }\n```", "'“' at line 3, column 3"],
  [`${json}\n${json}`, "invalid character '{'"],
  [`[${json}]`, "This is a list"],
  ["7", "This is a number"],
  ['{ "kind": "prompt", "prompt": null }', "This is null"],
  ['{ "input": [] }', '"input" is not an object'],
  [JSON.stringify(scry2.reply), "This is a reply"],
  [JSON.stringify(brainstorm.reply), "This is a reply"],
  ['{ "kind": "state" }', 'a "state" message'],
  ['{ "name": "Island" }', "none of the fields"],
])("the playground names what is wrong with paste %#", (text, cause) => {
  expect(readPrompt(text)).toEqual({ cause: expect.stringContaining(cause) });
});
