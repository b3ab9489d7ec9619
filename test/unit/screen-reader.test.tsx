import { virtual } from "@guidepup/virtual-screen-reader";
import { act } from "@testing-library/react";
import { defaultLabels } from "mtg-prompt-kit";
import { scryPrompt } from "mtg-prompt-kit/testing";
import { expect, it, onTestFinished } from "vitest";
import { ask } from "./host.tsx";

it("lets a virtual screen reader read and answer a whole scry", async () => {
  const cards = [
    { name: "Island", types: ["Land"], text: "({T}: Add {U}.)" },
    { name: "Opt", manaCost: "{U}" },
  ];
  const { container, sent } = ask(scryPrompt(cards));
  await virtual.start({ container });
  onTestFinished(() => virtual.stop());

  async function readUntil(phrase) {
    for (let step = 0; step < 100 && !(await virtual.lastSpokenPhrase()).includes(phrase); step++) {
      await act(() => virtual.next());
    }
  }

  await readUntil("Move Island to Bottom of library");
  await virtual.act();
  await readUntil("button, Confirm");
  await virtual.act();

  const log = await virtual.spokenPhraseLog();
  const heard = [
    "heading, Scry 2",
    "list, Top of library, Drawn next",
    "button, 1. Pick up Island",
    "Land",
    "image, tap",
    "image, blue mana",
    "polite: Island moved to Bottom of library, position 1 of 1.",
    "Very bottom",
    "polite: Answer sent",
  ].map((phrase) => log.findIndex((said) => said.includes(phrase)));
  expect(heard, log.join("\n")).not.toContain(-1);
  expect(heard.slice(0, 7)).toEqual(heard.slice(0, 7).toSorted((a, b) => a - b));
  expect(log.filter((said) => /^(polite|assertive):/.test(said))).toHaveLength(2);
  expect(sent()).toEqual([["Opt"], ["Island"]]);
});

it("leaves no English outside labels", async () => {
  const labels = Object.fromEntries(
    Object.entries(defaultLabels).map(([key, label]) => [
      key,
      typeof label === "string" ? "ש" : (name) => (key === "marked" || key === "grouped" ? name : "ש"),
    ]),
  );
  const prompt: any = scryPrompt(["א", "א", "א", { name: "ב", manaCost: "{U}" }, ""], {
    zones: ["libraryTop", "libraryBottom", "graveyard", "exile", "hand"],
    title: "",
    sourceCard: "ג",
  });
  prompt.input.presentation.targets = [{ kind: "player", id: "player-0" }];
  const { container, player, user, show } = ask(prompt, { labels, error: "ד", cardImage: () => "/1" });
  const words = () =>
    [
      container.textContent,
      ...[...container.querySelectorAll("*")].flatMap((node) =>
        ["aria-label", "title", "alt"].map((name) => node.getAttribute(name)),
      ),
    ].join(" ");

  for (const action of [
    () => player.pickInOrder([]),
    () => player.groupAlike(),
    () => player.put("ב", "graveyard"),
    () => user.keyboard(" "),
    () => user.keyboard("{Escape}"),
    () => user.click(container.querySelector('[data-control="look"]')!),
    () => user.keyboard("{Escape}"),
    () => player.putAll("hand"),
    () => player.undo(),
    () => player.reset(),
    () => player.confirm(),
    async () => show({ input: { type: "scry" } }),
    async () => show({ input: { type: "mulligan" } }),
  ]) {
    await action();
    expect(words()).not.toMatch(/[a-z]/i);
  }
});

it("never says whose library it is", () => {
  expect(Object.values(defaultLabels).join()).not.toMatch(/\byour\b/i);
});
