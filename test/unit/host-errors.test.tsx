// No fault of a host's callback, or of a browser's translator, takes the page down.
import { screen } from "@testing-library/react";
import { createOrderMemory } from "mtg-prompt-kit";
import { scryPrompt } from "mtg-prompt-kit/testing";
import { expect, it } from "vitest";
import { recordings } from "../../stories/fixtures/recordings.ts";
import { ask, button, catchReports, shownIds } from "./host.tsx";

function fail(): never {
  throw new Error("The host's fault");
}

it.each([
  ["is a string where a function is due", { moveUp: "Nach oben" }, "Nach oben"],
  ["throws", { moveUp: fail }, "Move B up"],
  ["gives an object", { moveUp: () => ({}) }, "Move B up"],
  ["is null", { moveUp: null }, "Move B up"],
])("works with a label that %s", async (_, labels, name) => {
  catchReports();
  const { user, player, sent } = ask(scryPrompt(["A", "B"]), { labels });
  await user.click(screen.getAllByRole("button", { name }).at(-1)!);
  await player.confirm();
  expect(sent()).toEqual([["B", "A"], []]);
});

it("works with a label that is a function where a string is due", () => {
  ask(scryPrompt(["A"]), { labels: { confirm: () => "Fertig" } });
  expect(button("Fertig")).toBeVisible();
});

const Broken = () => fail();
const pending = new Promise(() => {});
function Loading(): never {
  throw pending;
}

it.each([
  ["throws", Broken],
  ["suspends", Loading],
])("draws the text card for a face that %s as it renders", async (_, Face) => {
  catchReports();
  const { player, sent } = ask(scryPrompt(["Island"]), { renderCard: () => <Face /> });
  expect(screen.getByText("Island")).toBeVisible();
  await player.put("Island", "libraryBottom");
  await player.confirm();
  expect(sent()).toEqual([[], ["Island"]]);
});

it.each([fail, () => <Broken />])("shows the next prompt after a fallback that throws (%#)", (fallback) => {
  catchReports();
  const { container, show } = ask({ input: { type: "mulligan" } }, { fallback });
  expect(container).toHaveTextContent(/cannot show|could not be drawn/);
  show(scryPrompt(["A"]));
  expect(button("Confirm")).toBeVisible();
});

/** As a browser's translator does, it puts a new node in the place of each text node. */
function translate() {
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  const nodes: Text[] = [];
  while (walker.nextNode()) nodes.push(walker.currentNode as Text);
  for (const node of nodes.filter(({ parentElement }) => parentElement!.tagName !== "FONT")) {
    node.replaceWith(Object.assign(document.createElement("font"), { textContent: node.data }));
  }
}

it("can be played on a translated page, with true ranks", async () => {
  const prompt = recordings["triggers-50"];
  const { player, sent, show, user } = ask(prompt, { memory: createOrderMemory() });
  for (const action of [
    () => player.move(player.shown()[0]!.at(-1)!, "first"),
    () => player.pickInOrder(player.shown()[0]!.slice(40, 42)),
    () => player.reset(),
    () => player.groupAlike(),
    () => user.click(screen.getByLabelText("Details of Cathars' Crusade x5")),
    () => player.takeOne("Cathars' Crusade x5"),
    () => player.move("Soul Warden x30", "first"),
    () => player.confirm(),
    async () => show(prompt, { error: "No" }),
    () => player.confirm(),
  ]) {
    translate();
    await action();
  }
  expect(sent()).toEqual(shownIds());
  const ranks = screen.getAllByLabelText(/Pick up/).map(({ textContent }) => textContent);
  expect(ranks).toEqual(["1-30", "31-45", "46", "47-50"]);
});
