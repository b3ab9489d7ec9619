import { render, screen } from "@testing-library/react";
import { createOrderMemory, ReorderPrompt, ScryPrompt } from "mtg-prompt-kit";
import { scryPrompt } from "mtg-prompt-kit/testing";
import { expect, it, vi } from "vitest";
import { ask, initials, shownIds, stopClock } from "./host.tsx";
import { forgeOrder, PONDER, RANSACK, triggers } from "./prompts.ts";

/** What a host would have stored after the player moved A to the end. */
async function saved(prompt, props = {}) {
  const onChange = vi.fn();
  const { player, unmount } = ask(prompt, { ...props, onChange });
  await player.move("A", "last");
  unmount();
  return JSON.parse(JSON.stringify(onChange.mock.lastCall![0]));
}

const reply = (orderedIds, promptId: unknown = 1) => ({
  promptId,
  action: { type: "reorder", output: { type: "reorderDecision", orderedIds } },
});

it.each([
  ["a corrected prompt", forgeOrder(PONDER), {}],
  ["the flat envelope", forgeOrder(PONDER), { envelope: "flat" }],
  ["triggers", triggers("ABC"), {}],
  ["a scry", scryPrompt(["A", "B", "C"]), {}],
])("brings back the screen of %s, and Reset gives the engine's order", async (_, prompt, props) => {
  const defaultAnswer = await saved(prompt, props);
  const { player, show, onSubmit } = ask(prompt, { ...props, defaultAnswer });
  expect(initials()).toBe("BCA");
  await player.reset();
  show(prompt);
  expect(initials()).toBe("ABC");
  await player.undo();
  await player.confirm();
  expect(onSubmit.mock.calls).toEqual([[defaultAnswer]]);
});

it.each([
  ["another promptId", reply(["A", "C", "B"], 2)],
  ["a missing id", reply(["A", "C"])],
  ["an unknown id", reply(["A", "C", "Z"])],
  ["a repeated id", reply(["A", "C", "B", "B"])],
  ["a scry's answer", { promptId: 1, output: { type: "scryDecision", zoneCardIds: [["A", "C"], ["B"]] } }],
  ["no list", reply(null)],
  ["a string", "ACB"],
  ["an empty object", {}],
])("is ignored with %s", (_, defaultAnswer) => {
  ask(forgeOrder(PONDER), { defaultAnswer });
  expect(initials()).toBe("ABC");
});

it("is ignored where the destination must be asked", async () => {
  ask(forgeOrder(RANSACK), { defaultAnswer: await saved(forgeOrder(RANSACK)) });
  expect(initials()).toBe("ABC");
});

it("is read once for each prompt", () => {
  const { show } = ask(forgeOrder(PONDER));
  show(forgeOrder(PONDER), { defaultAnswer: reply(["A", "C", "B"]) });
  expect(initials()).toBe("ABC");
  show({ ...forgeOrder(PONDER), promptId: 2 }, { defaultAnswer: reply(["A", "C", "B"], "2") });
  expect(initials()).toBe("BCA");
});

it("overrides memory, its notice and its standing order", async () => {
  const wait = stopClock();
  const next = triggers("ABC");
  const defaultAnswer = await saved(next);
  const { player, show, onSubmit } = ask(triggers("CBA"), { memory: createOrderMemory() });
  await player.setAlways(true);
  await player.confirm();
  show(next, { defaultAnswer });
  wait(5000);
  expect(initials()).toBe("BCA");
  expect(screen.queryByText(/last time/)).toBeNull();
  expect(onSubmit).toHaveBeenCalledTimes(1);
});

it.each([
  [
    ReorderPrompt,
    forgeOrder(PONDER),
    { type: "reorderDecision", orderedIds: ["A", "C", "B"] },
    [["B", "C", "A"]],
  ],
  [ScryPrompt, scryPrompt(["A", "B"]), { type: "scryDecision", zoneCardIds: [["B"], ["A"]] }, [["B"], ["A"]]],
])("is a bare output for the two prompts (%#)", (Component: any, prompt, output, expected) => {
  render(<Component {...prompt} defaultAnswer={output} onSubmit={() => {}} />);
  expect(shownIds()).toEqual(expected);
});
