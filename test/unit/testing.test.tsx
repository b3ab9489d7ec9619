import { render } from "@testing-library/react";
import userEvent from "@testing-library/user-event";
import { Prompt } from "mtg-prompt-kit";
import { drivePrompt, scryPrompt } from "mtg-prompt-kit/testing";
import { expect, it } from "vitest";
import { ask } from "./host.tsx";

it("builds distinct ids from any names", () => {
  const { cards } = scryPrompt(["Island", "Island-2", "Island", { name: "Opt", id: "mine" }]).input;
  expect(cards.map(({ id }) => id)).toEqual(["Island", "Island-2", "Island-3", "mine"]);
});

it("says what there is when a player could not act", async () => {
  const { player } = ask(scryPrompt(["Island", "Island"]));
  await expect(player.put("Island", "libraryBottom")).rejects.toThrow("It has: Island (A); Island (B).");
  await expect(player.put("Island (A)", "exile")).rejects.toThrow("It has: libraryTop; libraryBottom.");
  await expect(player.undo()).rejects.toThrow('does not offer "undo"');
});

it("drives one of two prompts", async () => {
  const [first, second] = ["A", "B"].map((name) =>
    render(<Prompt prompt={scryPrompt([name])} onSubmit={() => {}} />),
  );
  await expect(drivePrompt(userEvent).confirm()).rejects.toThrow("found 2");
  await drivePrompt(userEvent, { within: second!.container }).put("B", 1);
  expect(drivePrompt(userEvent, { within: first!.container }).shown()).toEqual([["A"], []]);
  expect(drivePrompt(userEvent, { within: second!.container }).shown()).toEqual([[], ["B"]]);
});
