import assert from "node:assert/strict";
import { builtinEnvironments } from "vitest/runtime";
import { record, recordCpu, size } from "./record.ts";

// Testing Library and the kit look for a document when they load.
const environment = await builtinEnvironments.jsdom.setup(globalThis, {});
const { cleanup, render, screen } = await import("@testing-library/react");
const { userEvent } = await import("@testing-library/user-event");
const { ReorderPrompt } = await import("mtg-prompt-kit");
const { drivePrompt } = await import("mtg-prompt-kit/testing");
const { triggerInput } = await import("../prompts.ts");

const input = triggerInput(size);
const [first, ...rest] = input.items.map(({ id }) => id);
const user = userEvent.setup();
const prompt = drivePrompt(user);
let answer: string[] | undefined;

await recordCpu("jsdom: render", () =>
  render(<ReorderPrompt input={input} onSubmit={({ orderedIds }) => (answer = orderedIds)} />),
);
record("jsdom: elements (count)", document.querySelectorAll(".mpk *").length);
await recordCpu("jsdom: move a card last, by the driver", () => prompt.move(prompt.shown()[0]![0]!, "last"));
await recordCpu("jsdom: find Confirm by role, and click", () =>
  user.click(screen.getByRole("button", { name: "Confirm" })),
);
assert.deepEqual(answer, [...rest, first]);
cleanup();
await environment.teardown(globalThis);
