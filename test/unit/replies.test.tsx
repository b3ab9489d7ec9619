import { render, screen } from "@testing-library/react";
import userEvent from "@testing-library/user-event";
import { ReorderPrompt, ScryPrompt } from "mtg-prompt-kit";
import { drivePrompt } from "mtg-prompt-kit/testing";
import { createRef } from "react";
import { expect, it, vi } from "vitest";
import { recordings } from "../../stories/fixtures/recordings.ts";
import { brainstorm, scry2, teval } from "../../stories/fixtures/spec.ts";
import { ask, shownIds } from "./host.tsx";

it("gives the spec's three replies", async () => {
  const { player, show, onSubmit } = ask(brainstorm.prompt);
  await player.move("Brainstorm", "up");
  await player.confirm();
  show(teval.prompt);
  await player.confirm();
  show(scry2.prompt, { envelope: "flat" });
  await player.put("Island", "libraryBottom");
  await player.confirm();
  expect(onSubmit.mock.calls).toStrictEqual([[brainstorm.reply], [teval.reply], [scry2.reply]]);
});

// Forge puts the last id of these on top of the library.
const FOR_THE_TOP = ["reorder-brainstorm", "reorder-ponder", "reorder-recruiter-44"];

it.each(Object.keys(recordings))("has the engine follow the order shown for %s", async (name) => {
  const { input, promptId } = recordings[name];
  const ids = (input.items ?? input.cards).map(({ id }) => id);
  const { player, sent, onSubmit } = ask(recordings[name]);
  const first = player.shown()[0]![0]!;
  await (input.zones ? player.put(first, 1) : player.move(first, "last"));
  if (name === "reorder-ripple") await player.chooseDestination(false);
  await player.confirm();
  expect(shownIds()).toEqual(input.zones ? [ids.slice(1), [ids[0]]] : [[...ids.slice(1), ids[0]]]);
  expect(sent()).toEqual(FOR_THE_TOP.includes(name) ? [shownIds()[0]!.toReversed()] : shownIds());
  expect(onSubmit.mock.lastCall![0]).toMatchObject({ promptId, action: { type: input.type } });
});

it.each([
  [ReorderPrompt, teval.prompt.input, teval.reply.action.output],
  [ScryPrompt, scry2.prompt.input, { type: "scryDecision", zoneCardIds: [["lib-0", "lib-1"], []] }],
])(
  "hands a bare output to onSubmit, for an input with no type (%#)",
  async (Component: any, whole, output) => {
    const { type, ...input } = whole;
    const [onSubmit, ref] = [vi.fn(), createRef<HTMLElement>()];
    render(<Component input={input} onSubmit={onSubmit} ref={ref} className="mine" style={{ order: 2 }} />);
    await drivePrompt(userEvent).confirm();
    expect(onSubmit.mock.calls).toStrictEqual([[output]]);
    expect(ref.current).toHaveAttribute("data-prompt", type);
    expect(ref.current).toHaveClass("mine");
    expect(ref.current!.style.order).toBe("2");
  },
);

it.each([0, "0", "p-7"])("echoes the prompt id %j as it came", async (promptId) => {
  const { player, onSubmit } = ask({ ...teval.prompt, promptId });
  await player.confirm();
  expect(onSubmit.mock.lastCall![0].promptId).toBe(promptId);
});

it("renders nothing for no prompt, and leaves other types to the fallback", () => {
  const other = { promptId: 1, input: { type: "mulligan" } };
  const { container, show } = ask(null);
  expect(container).toBeEmptyDOMElement();
  show(other);
  expect(screen.getByRole("status")).toHaveTextContent('cannot show a "mulligan" prompt');
  show(other, { fallback: (prompt) => <p>mine: {prompt.input.type}</p> });
  expect(container).toHaveTextContent(/^mine: mulligan$/);
});
