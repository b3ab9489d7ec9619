import { screen, within } from "@testing-library/react";
import { reorderPrompt, scryPrompt } from "mtg-prompt-kit/testing";
import { expect, it } from "vitest";
import { recordings } from "../../stories/fixtures/recordings.ts";
import { ask, button, grip, initials, row, shownIds, spoken } from "./host.tsx";
import { forgeOrder, textOf } from "./prompts.ts";

const five = () => reorderPrompt(["A", "B", "C", "D", "E"]);
const isPicking = () => button("Pick in order").ariaPressed === "true";
/** The number that each card shows, as they lie. */
const ranks = () =>
  shownIds()[0]!
    .map((id) => grip(id).textContent || "-")
    .join("");

async function picking(prompt: unknown = five()) {
  const asked = ask(prompt);
  await asked.click("Pick in order");
  const tap = async (ids) => {
    for (const id of ids) await asked.user.click(within(row(id)).getByText(id));
  };
  return { ...asked, tap };
}

it("is offered from five cards on", () => {
  const { show } = ask(reorderPrompt(["A", "B", "C", "D"]));
  expect(screen.queryByRole("button", { name: "Pick in order" })).toBeNull();
  show(five());
  expect(isPicking()).toBe(false);
});

it("orders a Doomsday pile in six gestures", async () => {
  const { tap, click, sent } = await picking(forgeOrder(textOf("Doomsday"), undefined, "ABCDE"));
  await tap("DBEA");
  await click("Confirm");
  expect([initials(), sent()[0].join("")]).toEqual(["DBEAC", "CAEBD"]);
});

it("brings five of 44 goblins to the top in seven gestures, and keeps the rest in order", async () => {
  const { user, click, sent } = await picking(recordings["reorder-recruiter-44"]);
  const ids = shownIds()[0]!;
  const wanted = [43, 7, 30, 0, 21].map((index) => ids[index]);
  for (const id of wanted) await user.click(row(id));
  await click("Confirm");
  expect(sent()[0].toReversed()).toEqual([...wanted, ...ids.filter((id) => !wanted.includes(id))]);
});

it("numbers and speaks each pick, names the next place, and moves nothing until it ends", async () => {
  const { tap, click } = await picking();
  await tap("DB");
  expect([initials(), ranks()]).toEqual(["ABCDE", "-2-1-"]);
  expect(spoken()).toBe("B moved to Card order, position 2 of 5.");
  expect(grip("D")).toHaveAccessibleName("1. D, picked");
  expect(grip("E")).toHaveAccessibleName("5. Pick E for place 3");
  await click("Pick in order");
  expect([initials(), ranks()]).toEqual(["DBACE", "12345"]);
});

it("takes any pick back at a second tap, and keeps the later ones", async () => {
  const { tap, click, sent } = await picking();
  await tap("DBED");
  expect([initials(), ranks()]).toEqual(["ABCDE", "-1--2"]);
  await click("Confirm");
  expect([initials(), sent()[0].join("")]).toEqual(["BEACD", "BEACD"]);
});

it("takes back one pick for each Undo, even one that moved nothing", async () => {
  const { tap, click } = await picking();
  await tap("DA");
  await click("Undo");
  await tap("E");
  expect([ranks(), isPicking()]).toEqual(["---12", true]);
  await click("Pick in order");
  expect(initials()).toBe("DEABC");
});

it("picks by Space and ends on Escape, with the order kept", async () => {
  const { user } = await picking();
  await user.click(grip("C"));
  await user.keyboard("{End} {Escape}");
  expect([initials(), isPicking()]).toEqual(["CEABD", false]);
});

it("starts again from the first place when it is turned on again", async () => {
  const { tap, click } = await picking();
  await tap("E");
  await click("Pick in order");
  await click("Pick in order");
  await tap("C");
  await click("Pick in order");
  expect(initials()).toBe("CEABD");
});

it("keeps each card in its own bin, and is off for the next prompt", async () => {
  const { player, click, user, show } = ask(scryPrompt("ABCDEFG".split("")));
  for (const card of "AB") await player.put(card, "libraryBottom");
  await click("Pick in order");
  for (const id of "GBE") await user.click(grip(id));
  await click("Pick in order");
  expect(shownIds().map((ids) => ids.join(""))).toEqual(["GECDF", "BA"]);
  await click("Pick in order");
  show(five());
  expect(isPicking()).toBe(false);
});
