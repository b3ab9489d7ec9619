import { screen, within } from "@testing-library/react";
import { createOrderMemory } from "mtg-prompt-kit";
import { scryPrompt, triggerPrompt } from "mtg-prompt-kit/testing";
import { expect, it } from "vitest";
import { recordings } from "../../stories/fixtures/recordings.ts";
import { ask, grip, shownIds, spoken } from "./host.tsx";
import { triggers } from "./prompts.ts";

const fifty = recordings["triggers-50"];
const GROUPS = { A: "Ajani's Welcome x15", S: "Soul Warden x30", C: "Cathars' Crusade x5" };
const idsOf = (initial) =>
  fifty.input.items.filter(({ card }) => card.identity.name.startsWith(initial)).map(({ id }) => id);
const offered = () => screen.queryByRole("button", { name: "Group alike" }) !== null;

it.each([
  ["ASC", []],
  ["ACS", ["C up"]],
  ["SAC", ["S up"]],
  ["SCA", ["A last"]],
  ["CAS", ["C first"]],
  ["CSA", ["C first", "S up"]],
])("orders 50 triggers as %s in at most four gestures", async (order, moves) => {
  const { player, sent } = ask(fifty);
  const gestures = [
    () => player.groupAlike(),
    ...moves.map((move) => () => player.move(GROUPS[move[0]!], move.slice(2) as any)),
    () => player.confirm(),
  ];
  for (const gesture of gestures) await gesture();
  expect(gestures.length).toBeLessThanOrEqual(4);
  expect(sent()).toEqual([order.split("").flatMap(idsOf)]);
  expect(sent()).toEqual(shownIds());
});

it("groups as one announced move that can be undone", async () => {
  const { player } = ask(fifty);
  const before = shownIds();
  await player.groupAlike();
  expect(player.shown()).toEqual([Object.values(GROUPS)]);
  expect(spoken()).toContain("3 rows");
  expect(offered()).toBe(false);
  expect(document.activeElement!.closest("[data-group]")).not.toBeNull();
  await player.undo();
  expect(shownIds()).toEqual(before);
});

it("ranks, moves, opens and ungroups a group", async () => {
  const { player, click, user } = ask(fifty, { by: "keys" });
  await player.groupAlike();
  await user.keyboard("{ArrowDown}");
  expect(document.activeElement).toHaveTextContent("16-45");
  await user.keyboard(" {End} ");
  expect(spoken()).toBe("Soul Warden x30 put down in Trigger order, position 21-50 of 50.");
  expect(screen.queryByRole("list", { name: GROUPS.S })).toBeNull();
  await click(`Details of ${GROUPS.S}`);
  const members = within(screen.getByRole("list", { name: GROUPS.S })).getAllByRole("listitem");
  expect(members[0]).toHaveTextContent("21 Soul Warden (A) Caused by Human Token #128");
  await click(`Ungroup ${GROUPS.S}`);
  expect(player.shown()[0]).toHaveLength(32);
  expect(shownIds()).toEqual([["A", "C", "S"].flatMap(idsOf)]);
});

it.each([
  ["notes", ["Gain 1 life. [Zone Changer: A (1)]", "Gain 1 life. [Zonenwechsler: B (2)]"], true],
  ["an empty target", ["Gain 1 life. (Targeting: [[]])", "Gain 1 life."], true],
  ["targets", ["Tap it. (Targeting: [[Bear (1)]])", "Tap it. (Targeting: [[Bear (2)]])"], false],
  ["text", ["Gain 1 life.", "Gain 2 life."], false],
])("for triggers that differ in %s, offers grouping: %j, %s", (_, oracles, expected) => {
  ask(triggerPrompt(oracles.map((oracle) => ({ card: "Warden", oracle }))));
  expect(offered()).toBe(expected);
});

it("moves a group between bins as a block", async () => {
  const { player, sent } = ask(scryPrompt(["Island", "Opt", "Island", "Island"]));
  await player.groupAlike();
  await player.put("Island x3", "libraryBottom");
  await player.confirm();
  expect(sent()).toEqual([["Opt"], ["Island", "Island-2", "Island-3"]]);
});

it("never answers for identical triggers unasked", async () => {
  const { player, onSubmit } = ask(recordings["triggers-targeting"]);
  await player.groupAlike();
  expect(onSubmit).not.toHaveBeenCalled();
});

it("takes any of 44 cards to either end in one gesture", async () => {
  const { player } = ask(recordings["reorder-recruiter-44"]);
  for (const [index, name] of player.shown()[0]!.toReversed().entries()) {
    const end = index % 2 ? "first" : "last";
    if (player.shown()[0]!.at(end === "first" ? 0 : -1) !== name) await player.move(name, end);
    expect(player.shown()[0]!.at(end === "first" ? 0 : -1)).toBe(name);
  }
});

it.each([
  ["two Islands", recordings["scry-2-same-name"]],
  ["two Islands and a Ponder", recordings["reorder-ponder"]],
])("does not offer grouping for %s", (_, prompt) => {
  ask(prompt);
  expect(offered()).toBe(false);
});

it("puts one Soul Warden first and the rest by kind in four gestures, with the other 29 folded", async () => {
  const { player, click, sent } = ask(fifty);
  await click("Group alike");
  await click(`Take one out of ${GROUPS.S}`);
  await click(`1-15. Put Soul Warden (A) in the place of ${GROUPS.A}`);
  await click("Confirm");
  expect(player.shown()).toEqual([["Soul Warden (A)", GROUPS.A, "Soul Warden x29", GROUPS.C]]);
  const [first, ...rest] = idsOf("S");
  expect(sent()).toEqual([[first, ...idsOf("A"), ...rest, ...idsOf("C")]]);
});

it("takes a chosen member out, and Escape puts it back in its group", async () => {
  const { player, click, user } = ask(triggers("AWWW"));
  await player.groupAlike();
  await click("Details of W x3");
  await click("Take out W (B)");
  await user.keyboard("{Home}");
  expect(player.shown()).toEqual([["W (B)", "A", "W x2"]]);
  await user.keyboard("{Escape}");
  expect(player.shown()).toEqual([["A", "W x3"]]);
  expect(shownIds()).toEqual([["trigger-0", "trigger-1", "trigger-2", "trigger-3"]]);
});

it("keeps the rest of a moved group in its place once its first item is taken out", async () => {
  const { player, click, user } = ask(triggers("BBAA"));
  await player.groupAlike();
  await click("Ungroup B x2");
  await player.move("A x2", "up");
  await click("Take one out of A x2");
  await user.keyboard("{End} ");
  expect(player.shown()).toEqual([["B (A)", "A (B)", "B (B)", "A (A)"]]);
  // Both rows of A are where the player put them, so there is nothing to group.
  expect(offered()).toBe(false);
});

it("says first that grouping reorders, and leaves a moved item where the player put it", async () => {
  const { player } = ask(triggers("AWAWW"));
  await player.move("W (C)", "first");
  expect(screen.getByText("Group alike also reorders the items not yet moved.")).toBeVisible();
  await player.groupAlike();
  expect(player.shown()).toEqual([["W (C)", "A x2", "W x2"]]);
  expect(offered()).toBe(false);
});

it("does not gather copies that the player has split", async () => {
  const { player } = ask(triggers("WWA"));
  await player.move("W (B)", "last");
  expect(offered()).toBe(false);
});

it("does not gather copies that the player has split by moving another between them", async () => {
  const { player } = ask(triggers("WWA"));
  await player.move("A", "up");
  expect(offered()).toBe(false);
});

it("folds each kind of an order that memory only modelled on a shorter one", async () => {
  const { player, show } = ask(recordings["triggers-3-next"], { memory: createOrderMemory() });
  await player.confirm();
  show(fifty);
  await player.groupAlike();
  expect(player.shown()[0]).toHaveLength(3);
});

it("holds no row apart for a pick that was taken back", async () => {
  const { player, click, user } = ask(triggers("ABCABC"));
  await click("Pick in order");
  await user.click(grip("trigger-3"));
  await user.click(grip("trigger-3"));
  await click("Pick in order");
  await player.groupAlike();
  expect(player.shown()).toEqual([["A x2", "B x2", "C x2"]]);
});
