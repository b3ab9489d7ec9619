import { fireEvent, screen, within } from "@testing-library/react";
import { reorderPrompt, scryPrompt, triggerPrompt } from "mtg-prompt-kit/testing";
import { describe, expect, it, vi } from "vitest";
import { recordings } from "../../stories/fixtures/recordings.ts";
import { brainstorm, teval } from "../../stories/fixtures/spec.ts";
import { ask, button, grip, row } from "./host.tsx";

describe("what the player reads", () => {
  it.each([
    [teval.prompt, "Resolves first Resolves last"],
    [brainstorm.prompt, "Ends up on top Ends up underneath"],
    [reorderPrompt(["A", "B"]), "Ends up on top Ends up underneath"],
    [scryPrompt(["A", "B"]), "Drawn next Last of these"],
    [scryPrompt(["A", "B"], { zones: ["libraryBottom"] }), "First of these Very bottom"],
    [scryPrompt(["A"]), "Drawn next"],
  ])("names the ends of a pile (%#)", (prompt, ends) => {
    ask(prompt);
    expect(screen.getAllByRole("list")[0]).toHaveAccessibleDescription(ends);
  });

  it("draws a whole card, with symbols as words", () => {
    ask(recordings["surveil-3-d"]);
    const king = screen.getAllByRole("listitem")[2]!;
    expect(king).toHaveTextContent(/Reaper King.*Legendary Artifact Creature — Scarecrow.*6\/6/);
    expect(within(king).getAllByRole("img", { name: "2 or white mana" })).toHaveLength(2);
    expect(king).not.toHaveTextContent("{");
  });

  it("shows and speaks each trigger's own text and note", () => {
    ask(recordings["triggers-saga"]);
    expect(grip("sa-0")).toHaveAccessibleDescription(/^III — Knights .* Caused by History of Benalia #54$/);
    expect(grip("sa-1")).toHaveAccessibleDescription(/^I, II — Create .* #55$/);
  });

  it.each([
    [{ color: "", manaCost: "{2}{U}" }, ""],
    [{ manaCost: "{2}{U}" }, "U"],
    [{ color: "UR" }, "gold"],
    [{ color: "", types: ["Land"], subtypes: ["Forest"] }, "G"],
  ])("frames %j as %j", (card, color) => {
    ask(scryPrompt([{ name: "A", ...card }]));
    expect(row("A").querySelector(".mpk-card")).toHaveAttribute("data-color", color);
  });

  it("drops an empty targeting note", () => {
    ask(recordings["triggers-targeting"]);
    expect(within(row("sa-0")).getByText("Caused by Blood Artist #5")).toBeVisible();
    expect(document.body).not.toHaveTextContent("Targeting");
  });

  it("puts the card's name for ~, and draws the rarer symbols", () => {
    ask(triggerPrompt([{ card: "Sage Owl", oracle: "When ~ enters, pay {P}, {H}, {TK} or {CHAOS}." }]));
    expect(row("trigger-0")).toHaveTextContent("When Sage Owl enters");
    for (const name of ["pawprint", "Phyrexian mana", "ticket", "chaos"])
      expect(screen.getByRole("img", { name })).toBeVisible();
    expect(document.body).not.toHaveTextContent(/[~{]/);
  });

  it("tells two tokens apart in plain words", () => {
    ask(
      triggerPrompt(
        [128, 129].map((id) => ({
          card: "Warden",
          oracle: `Gain 1 life. [Zone Changer: Human Token (${id})]`,
        })),
      ),
    );
    expect(grip("trigger-0")).toHaveAccessibleDescription("Gain 1 life. Caused by Human Token #128");
    expect(grip("trigger-1")).toHaveAccessibleDescription("Gain 1 life. Caused by Human Token #129");
  });

  it("gives each mode a line", () => {
    ask(teval.prompt);
    expect(screen.getByText("• Create a Treasure token.")).toBeVisible();
  });

  it("keeps a spoken letter with its card, and shows none", async () => {
    const [first, second] = recordings["scry-2-same-name"].input.cards;
    const { click, sent } = ask(recordings["scry-2-same-name"]);
    await click("Move Island (B) up");
    await click("Move Island (B) to Bottom of library");
    expect(grip(second.id)).toHaveAccessibleName("1. Pick up Island (B)");
    expect(within(row(second.id)).queryByText("B")).toBeNull();
    await click("Confirm");
    expect(sent()).toEqual([[first.id], [second.id]]);
  });

  it("keeps a shown letter with a trigger that has its like", async () => {
    const { click } = ask(triggerPrompt([1, 2].map(() => ({ card: "Warden", oracle: "Gain 1 life." }))));
    await click("Move Warden (B) up");
    expect(within(row("trigger-1")).getByText("B")).toBeVisible();
  });

  it("says how to act in place of the engine's stock sentence", () => {
    ask(recordings["reorder-ponder"]);
    expect(screen.getByText("Drag the cards into order.")).toBeVisible();
    expect(screen.queryByText("Arrange these cards in order.")).toBeNull();
  });

  it("shows title, description, text, source card and targets", () => {
    const prompt = structuredClone(recordings["reorder-ponder"]);
    const targets = [
      { kind: "player", id: "player-1" },
      { kind: "spell", id: "s", oracle: "Counter it." },
    ];
    Object.assign(prompt.input.presentation, { description: "Put them back.", text: "More text.", targets });
    ask(prompt);
    expect(screen.getByRole("heading", { name: "Ponder" })).toBeVisible();
    expect(screen.getByText("Put them back.")).toBeVisible();
    expect(screen.getByText("More text.")).toBeVisible();
    expect(screen.getByRole("group", { name: "Source" })).toHaveTextContent("put them back in any order");
    expect(screen.getByRole("list", { name: "Targets" })).toHaveTextContent("player-1Counter it.");
  });

  it("keeps scry 1 plain", () => {
    ask(recordings["scry-1"]);
    expect(screen.getAllByRole("button").map((found) => found.textContent)).toEqual([
      "1",
      "Bottom",
      "Confirm",
    ]);
  });

  it("shows markup as typed", () => {
    const markup = (place) => `<img src=x alt=${place}>&amp;`;
    const triggers = [{ card: markup("name"), oracle: markup("oracle") }];
    ask(triggerPrompt(triggers, { title: markup("title") }), { error: markup("error") });
    for (const place of ["name", "oracle", "title", "error"])
      expect(document.body).toHaveTextContent(markup(place));
    expect(document.querySelector("img")).toBeNull();
  });
});

describe("the host's art", () => {
  const pictures = (root) => [...root.querySelectorAll("img")].map((image) => image.getAttribute("src"));
  const delver = recordings["scry-1"].input.cards[0];
  const cardImage = (card, face) => `/${card.identity.setCode}-${face}.png`;

  it("shows a picture beside the text card, which stays if it fails", () => {
    ask(recordings["scry-1"], { cardImage });
    expect(pictures(document)).toEqual(["/INR-front.png"]);
    fireEvent.error(document.querySelector("img")!);
    expect(pictures(document)).toEqual([]);
    expect(row(delver.id)).toHaveTextContent("Delver of Secrets");
  });

  it("gives a closer look at both faces, and focus back", async () => {
    const { click, user } = ask(recordings["scry-1"], { cardImage });
    await click("Look at Delver of Secrets");
    await click("Turn over");
    expect(pictures(screen.getByRole("dialog"))).toEqual(["/INR-back.png"]);
    await user.keyboard("{Escape}");
    expect(screen.queryByRole("dialog")).toBeNull();
    expect(button("Look at Delver of Secrets")).toHaveFocus();
  });

  it("keeps rank, name, cue and controls around the host's face", () => {
    ask(teval.prompt, { renderCard: (card) => <em>face of {card.id}</em> });
    expect(row("trigger-teval")).toHaveTextContent(
      /^1face of bf-tevalTeval, the Balanced ScaleWhenever one or more/,
    );
    expect(button("Move Teval's Judgment up")).toBeVisible();
  });

  it("falls back to the text card when the host's art throws", async () => {
    const fail = () => {
      throw new Error("No art");
    };
    const { player, sent } = ask(scryPrompt(["Island"]), { cardImage: fail, renderCard: fail });
    expect(within(row("Island")).getByText("Island")).toBeVisible();
    await player.confirm();
    expect(sent()).toEqual([["Island"], []]);
  });

  it("highlights the host's own card under pointer or focus, and none once it is gone", async () => {
    const onHighlight = vi.fn();
    const { user, unmount } = ask(teval.prompt, { onHighlight });
    await user.hover(row("trigger-judgment"));
    await user.unhover(row("trigger-judgment"));
    await user.tab();
    const [first, second] = teval.prompt.input.items;
    const about = ({ id, card, oracle }, by) => [card, { id, oracle, zone: "order", element: row(id), by }];
    const expected = [about(second!, "pointer"), [null], about(first!, "focus"), [null]];
    unmount();
    expect(onHighlight.mock.calls).toEqual(expected);
  });
});
