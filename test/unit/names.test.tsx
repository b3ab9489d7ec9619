// Zones, destinations and engines, spelt as people type them.
import { renderHook, screen } from "@testing-library/react";
import { usePrompt } from "mtg-prompt-kit";
import { reorderPrompt, scryPrompt } from "mtg-prompt-kit/testing";
import { expect, it, vi } from "vitest";
import { recordings } from "../../stories/fixtures/recordings.ts";
import { ask, catchReports, shownIds } from "./host.tsx";
import { PONDER } from "./prompts.ts";

const decide = (options) => renderHook(() => usePrompt({ onSubmit() {}, ...options })).result.current;

it.each(["LibraryTop", "library_top", "LIBRARY-TOP", "library top", "top", "Top"])(
  "corrects a Ponder with the destination %j, and gives that spelling back",
  (destination) => {
    const prompt = recordings["reorder-ponder"];
    const decision = decide({ prompt, destination });
    const shown = prompt.input.items.map(({ id }) => id);
    expect(decision.answer!.action.output).toMatchObject({ orderedIds: shown.toReversed() });
    expect(decision.destination).toBe(destination);
  },
);

it('takes "bottom" for the bottom of the library', () => {
  ask(reorderPrompt(["A", "B"]), { destination: "bottom" });
  expect(screen.getByRole("list", { name: "Bottom of library" })).toBeVisible();
});

it("starts a scry's cards on top, names its bins, and tells the host its own spelling", () => {
  const validate = vi.fn();
  ask(scryPrompt(["A", "B"], { zones: ["Graveyard", "LibraryTop", "Command_Zone"] }), { validate });
  expect(shownIds()).toEqual([[], ["A", "B"], []]);
  expect(screen.getByRole("list", { name: "Top of library" })).toHaveAttribute("data-pile", "LibraryTop");
  expect(screen.getByRole("list", { name: "Command_Zone" })).toBeInTheDocument();
  expect(validate.mock.lastCall![0].map(({ zone }) => zone)).toEqual([
    "Graveyard",
    "LibraryTop",
    "Command_Zone",
  ]);
});

it.each([
  ["Forge", ["B", "A"], 0],
  ["SPEC", ["A", "B"], 0],
  ["froge", ["A", "B"], 1],
])("with the engine %j, answers %j and reports %i errors", (engine, orderedIds, errors) => {
  const reported = catchReports();
  const { answer } = decide({ prompt: reorderPrompt(["A", "B"]), destination: "libraryTop", engine });
  expect(answer!.action.output).toMatchObject({ orderedIds });
  expect(reported).toHaveBeenCalledTimes(errors);
});

it("draws the items of a reorder that are bare cards", () => {
  const items = [
    { id: "a", name: "Island" },
    { id: "b", identity: { name: "Opt" } },
  ];
  const { player } = ask({ promptId: 1, input: { type: "reorder", items } });
  expect(player.shown()).toEqual([["Island", "Opt"]]);
});

it("reads where the cards go from a source card in Scryfall's shape", () => {
  const prompt = reorderPrompt(["A", "B"], {
    engine: "forge",
    sourceCard: { name: "Ponder", oracle_text: PONDER },
  });
  expect(decide({ prompt }).destination).toBe("libraryTop");
});
