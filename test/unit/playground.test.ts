import { describe, expect, test } from "vitest";
import { readPrompt } from "../../stories/playground/readPrompt.ts";
import { explainUnnamedCard } from "../../stories/playground/unnamedCard.ts";
import { recordings } from "../../stories/fixtures/recordings.ts";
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
    ["a payload", JSON.stringify({ payload: prompt })],
    ["a payload beside a type", JSON.stringify({ type: "game/prompted", payload: prompt })],
    ["a payload beside a kind", JSON.stringify({ kind: "prompt", payload: prompt })],
    ["a payload beside an action", JSON.stringify({ action: "relay", payload: prompt })],
    ["data beside an action", JSON.stringify({ action: "prompt", data: prompt })],
    ["data inside an action", JSON.stringify({ action: { name: "prompt", data: prompt } })],
    ["a relay's output", JSON.stringify({ output: prompt })],
    ["a payload that is a string", JSON.stringify({ payload: JSON.stringify({ kind: "prompt", prompt }) })],
    ["wrappers of any other name", JSON.stringify({ type: "event", data: { body: prompt } })],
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

  test.each([scry2.prompt.input, brainstorm.prompt.input])(
    "the id and the source that stand beside a $type input's fields, or beside its wrapper",
    (input) => {
      const envelope = { promptId: 7, decidingPlayerId: "player-1", sourceCard: { id: "a", name: "Opt" } };
      for (const paste of [input, { ...input, type: undefined }, { action: "prompt", data: input }]) {
        expect(readPrompt(JSON.stringify({ ...envelope, ...paste }))).toEqual({
          prompt: { ...envelope, input },
        });
      }
    },
  );

  test("a prompt whose own field `prompt` holds words for the player", () => {
    const { input } = prompt;
    for (const rest of [{ input }, { data: input }, input]) {
      const paste = JSON.stringify({ prompt: "Choose a card", promptId: 4, ...rest });
      expect(readPrompt(paste)).toMatchObject({ prompt: { promptId: 4, input } });
    }
  });

  test("a prompt's own id, and not its wrapper's", () => {
    expect(readPrompt(JSON.stringify({ promptId: 7, data: { ...prompt, promptId: 8 } }))).toEqual({
      prompt: { ...prompt, promptId: 8 },
    });
  });

  test("an input with both lists, when its type says which one counts", () => {
    const input = { ...prompt.input, items: [] };
    expect(readPrompt(JSON.stringify(input))).toEqual({ prompt: { input } });
  });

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
  ['{ "kind": "prompt", "prompt": null }', 'The field "prompt" is null'],
  ['{ "prompt": null }', 'The field "prompt" is null'],
  ['{ "prompt": "Choose a card" }', 'The field "prompt" is a string'],
  ['{ "payload": [] }', 'The field "payload" is a list'],
  ["null", "This is null"],
  ['{ "input": [] }', '"input" is not an object'],
  [JSON.stringify(scry2.reply), "This is a reply"],
  [JSON.stringify(brainstorm.reply), "This is a reply"],
  [JSON.stringify(scry2.reply.output), "This is a reply"],
  [JSON.stringify(brainstorm.reply.action), "This is a reply"],
  [JSON.stringify(brainstorm.reply.action.output), "This is a reply"],
  [JSON.stringify({ payload: brainstorm.reply }), "This is a reply"],
  [JSON.stringify({ input: scry2.reply.output }), "This is a reply"],
  [JSON.stringify({ action: "answer", data: brainstorm.reply }), "This is a reply"],
  ['{ "action": { "type": "chooseAction", "output": { "type": "pass" } } }', "This is a reply"],
  ['{ "orderedIds": ["a"] }', "This is a reply"],
  ['{ "zoneCardIds": [["a"]] }', "This is a reply"],
  ['{ "items": [], "cards": [] }', 'both "items" and "cards"'],
  ['{ "input": { "items": [], "cards": [] } }', 'both "items" and "cards"'],
  [JSON.stringify({ old: prompt, next: prompt }), 'Both "old" and "next" hold a prompt'],
  ['{ "prompt":'.repeat(20_000) + "1" + "}".repeat(20_000), "nested too deeply"],
  ['{ "kind": "state", "hand": { "cards": [] } }', 'a "state" message'],
  ['{ "kind": "state" }', 'a "state" message'],
  ['{ "name": "Island" }', "none of the fields"],
])("the playground names what is wrong with paste %#", (text, cause) => {
  expect(readPrompt(text)).toEqual({ cause: expect.stringContaining(cause) });
});

describe("the playground explains a card with no name", () => {
  const explain = (input: object): string | undefined =>
    explainUnnamedCard(readPrompt(JSON.stringify(input)).prompt!);
  const [named] = brainstorm.prompt.input.items;

  test.each([
    [{ items: [named, { id: "a", title: "Opt" }] }, 'input.items[1] has no "card" object'],
    [{ items: [{ id: "a", card: "Opt" }] }, 'input.items[0] has no "card" object'],
    [{ items: [{ id: "a", card: { id: "a" } }] }, 'input.items[0].card has no "name"'],
    [{ cards: [named], zones: ["hand"] }, 'input.cards[0] has no "name"'],
  ])("in input %#", (input, cause) => {
    expect(explain(input)).toContain(cause);
  });

  test("but not where the kit gives a reason of its own", () => {
    expect(explain({ items: [{ name: "Opt" }] })).toBeUndefined();
    expect(explain({ type: "mulligan", cards: [{ id: "a" }] })).toBeUndefined();
  });

  test("nor for a bare card among the items, whose name the kit shows", () => {
    expect(explain({ items: [{ id: "a", name: "Opt" }] })).toBeUndefined();
  });

  test("and finds none in what an engine sends", () => {
    const prompts = [scry2.prompt, ...Object.values(recordings)];
    expect(prompts.map(explainUnnamedCard).filter(Boolean)).toEqual([]);
  });
});
