// What a scry with `bins` shows. The rules themselves are tested in bins-model and bins-headless.
import { act, screen, within } from "@testing-library/react";
import { ScryPrompt } from "mtg-prompt-kit";
import { de } from "mtg-prompt-kit/locales";
import { scryPrompt } from "mtg-prompt-kit/testing";
import { renderToString } from "react-dom/server";
import { describe, expect, it, vi } from "vitest";
import { ask, button, grip, row, shownIds } from "./host.tsx";

const dig = (names = "ABCDE") => scryPrompt(names.split(""), { zones: ["libraryBottom", "hand"] });
const only = (names) => (card) => names.includes(card.id);

const bin = (zone) => document.querySelector<HTMLElement>(`[data-zone="${zone}"]`)!;
const countOf = (zone) => bin(zone).querySelector('[data-part="count"]')?.textContent;
const holesIn = (zone) => bin(zone).querySelectorAll('[data-part="hole"]').length;
const notice = () => document.querySelector("[data-notice]");
const hasButton = (name) => screen.queryByRole("button", { name }) !== null;
const isOff = (name) => button(name).getAttribute("aria-disabled") === "true";

describe("label", () => {
  it("names the list, and the buttons that send to it", () => {
    ask(dig(), { bins: { hand: { label: "Keep" } } });
    expect(screen.getByRole("list", { name: "Keep" }).dataset.pile).toBe("hand");
    expect(hasButton("Move A to Keep")).toBe(true);
    expect(hasButton("Move all to Keep")).toBe(true);
  });

  it("stays text", () => {
    ask(dig(), { bins: { hand: { label: "<b>Keep</b>" } } });
    expect(within(bin("hand")).getByRole("heading").textContent).toBe("<b>Keep</b>");
  });
});

describe("max", () => {
  const bins = { hand: { max: 2 } };

  it("counts in the heading, and shows the empty places", async () => {
    const { click } = ask(dig(), { bins });
    expect([countOf("hand"), holesIn("hand")]).toEqual(["0 / 2", 2]);
    await click("Move B to Hand");
    expect([countOf("hand"), holesIn("hand")]).toEqual(["1 / 2", 1]);
    expect(countOf("libraryBottom")).toBeUndefined();
  });

  it("puts a card in the first empty place that rows show, which is after the last card", async () => {
    const { click } = ask(dig(), { bins });
    for (const name of ["A to Hand", "B to Hand", "A to Bottom of library", "C to Hand"])
      await click(`Move ${name}`);
    expect(shownIds()[1]).toEqual(["B", "C"]);
  });

  it("stops calling a bin full once its max is raised", async () => {
    const prompt = dig();
    const { click, show } = ask(prompt, { bins });
    for (const name of "ABC") await click(`Move ${name} to Hand`);
    expect(screen.getAllByText("Hand is full.")).not.toEqual([]);
    show(prompt, { bins: { hand: { max: 3 } } });
    expect(screen.queryByText("Hand is full.")).toBeNull();
  });

  it("names the very bottom only once the bin has two cards", async () => {
    const { click } = ask(scryPrompt(["A", "B", "C"]), { bins: { libraryBottom: { max: 2 } } });
    const end = () => bin("libraryBottom").querySelector('[data-part="end"]');
    await click("Move A to Bottom of library");
    expect(end()).toBeNull();
    await click("Move B to Bottom of library");
    expect(end()).toHaveTextContent("Very bottom");
  });

  it("describes the list with its count, for a screen reader", async () => {
    const { click } = ask(dig(), { bins });
    await click("Move B to Hand");
    expect(screen.getByRole("list", { name: "Hand", description: "Hand: 1 of 2 chosen." })).toBeTruthy();
  });

  it("keeps the buttons of a full bin, which are off and say why", async () => {
    const { click } = ask(dig(), { bins });
    await click("Move A to Hand");
    expect(isOff("Move C to Hand")).toBe(false);
    await click("Move B to Hand");
    expect(isOff("Move C to Hand")).toBe(true);

    await click("Move C to Hand");
    expect(shownIds()[1]).toEqual(["A", "B"]);
    expect(document.querySelector(".mpk-notice")!.textContent).toBe("Hand is full.");

    await click("Move A to Bottom of library");
    expect(isOff("Move C to Hand")).toBe(false);
    expect(document.querySelector(".mpk-notice")!.textContent).toBe("");
  });

  it("leaves the buttons of a full bin of one on, since they swap", async () => {
    const { click } = ask(dig("ABC"), { bins: { hand: { max: 1 } } });
    await click("Move A to Hand");
    expect(isOff("Move C to Hand")).toBe(false);
    await click("Move C to Hand");
    expect(shownIds()).toEqual([["B", "A"], ["C"]]);
  });

  it("offers Move all only in a bin that can take all, and never Group alike", async () => {
    const { click } = ask(dig("AAAAA"), { bins });
    expect(hasButton("Move all to Hand")).toBe(false);
    expect(hasButton("Group alike")).toBe(false);
    await click("Move A (A) to Hand");
    await click("Move A (B) to Hand");
    expect(hasButton("Move all to Bottom of library")).toBe(true);
  });
});

describe("min", () => {
  const bins = { hand: { min: 2, max: 2 } };

  it("says calmly what is missing, and Confirm waits", async () => {
    const { click, onSubmit, sent } = ask(dig(), { bins });
    expect(notice()).toMatchObject({
      dataset: { notice: "missing" },
      textContent: "Choose 2 cards for Hand.",
    });
    expect(isOff("Confirm")).toBe(true);
    await click("Confirm");
    await click("Move D to Hand");
    expect(notice()!.textContent).toBe("Choose 1 more for Hand.");
    await click("Confirm");
    expect(screen.queryByRole("alert")).toBeNull();
    expect(onSubmit).not.toHaveBeenCalled();

    await click("Move B to Hand");
    expect(notice()).toBeNull();
    await click("Confirm");
    expect(sent()[1]).toEqual(["D", "B"]);
  });

  it.for(["holding", "picking"])("says what is missing when Ctrl+Enter comes while %s", async (mode) => {
    const { user, click, onSubmit } = ask(dig(), { bins });
    if (mode === "holding") await user.click(grip("A"));
    else await click("Pick in order");
    await user.keyboard("{Control>}{Enter}{/Control}");
    expect(notice()?.textContent).toBe("Choose 2 cards for Hand.");
    expect(onSubmit).not.toHaveBeenCalled();
  });

  it("holds back the host's objection until nothing is missing", async () => {
    const { click } = ask(dig(), { bins, validate: () => "Not those." });
    expect(notice()!.textContent).toBe("Choose 2 cards for Hand.");
    await click("Move A to Hand");
    await click("Move B to Hand");
    expect(notice()!.textContent).toBe("Not those.");
  });

  it("goes on saying what is missing after a move was refused", async () => {
    const { user } = ask(dig(), { bins: { hand: { min: 1, accepts: only("C") } } });
    act(() => grip("A").focus());
    await user.keyboard("2");
    expect(notice()!.textContent).toBe("Choose 1 card for Hand.A cannot go to Hand.");
  });

  it("asks only for as many cards as can come", () => {
    ask(dig(), { bins: { hand: { min: 2, accepts: only("C") } } });
    expect(notice()!.textContent).toBe("Choose 1 card for Hand.");
  });

  it("is translated", () => {
    ask(dig(), { bins, labels: de });
    expect(notice()!.textContent).toBe(de.chooseCards(screen.getAllByRole("list")[1]!.ariaLabel!, 2));
  });
});

describe("accepts", () => {
  const bins = { hand: { accepts: only("BD") } };

  it("gives a refused card no button, marks it, and tells a screen reader why it stays", () => {
    ask(dig(), { bins });
    const names = "ABCDE".split("");
    expect(names.filter((name) => hasButton(`Move ${name} to Hand`))).toEqual(["B", "D"]);
    expect(names.filter((name) => row(name).hasAttribute("data-stays"))).toEqual(["A", "C", "E"]);
    const description = /^No other pile can take this card\./;
    expect(screen.getAllByRole("button", { description })).toEqual(["A", "C", "E"].map(grip));
  });

  it("lets a card that stays be ordered", async () => {
    const { click } = ask(dig(), { bins });
    await click("Move C first");
    expect(shownIds()[0]).toEqual(["C", "A", "B", "D", "E"]);
  });

  it("leaves the button out of the look too", async () => {
    const { click } = ask(dig(), { bins, cardImage: () => "card.png" });
    await click("Look at A");
    expect(within(screen.getByRole("dialog")).queryByRole("button", { name: "Move A to Hand" })).toBeNull();
  });
});

describe("ordered: false", () => {
  it("shows no numbers, ends, steps or picking, and keeps a grip for the keys", () => {
    ask(dig(), { bins: { libraryBottom: { ordered: false } } });
    expect(grip("B").textContent).toBe("");
    expect(grip("B").getAttribute("aria-label")).not.toMatch(/\d/);
    expect(grip("B").dataset.control).toBe("grip");
    expect(bin("libraryBottom").querySelector('[data-part="end"]')).toBeNull();
    expect(hasButton(/^Move B (up|down|first|last)$/)).toBe(false);
    expect(hasButton("Pick in order")).toBe(false);
  });

  it("answers in the engine's order, wherever the cards lie", async () => {
    const { click, sent } = ask(dig(), { bins: { hand: { ordered: false } } });
    await click("Move D to Hand");
    await click("Move B to Hand");
    expect(shownIds()[1]).toEqual(["D", "B"]);
    await click("Confirm");
    expect(sent()[1]).toEqual(["B", "D"]);
  });
});

describe("rules that the host writes inline", () => {
  const inline = (max = 2) => ({ hand: { max, accepts: (card) => card.id !== "A" } });

  it("draw no card again while they allow the same", () => {
    const renderCard = vi.fn((card) => card.id);
    const prompt = dig();
    const { show } = ask(prompt, { bins: inline(), renderCard });
    expect(renderCard).toHaveBeenCalled();
    renderCard.mockClear();
    show(prompt, { bins: inline() });
    expect(renderCard).not.toHaveBeenCalled();
  });

  it("show a real change at once", async () => {
    const prompt = dig();
    const { show, click } = ask(prompt, { bins: inline() });
    await click("Move B to Hand");
    show(prompt, { bins: inline(3) });
    expect([countOf("hand"), holesIn("hand")]).toEqual(["1 / 3", 2]);
  });
});

it("a server draws the count, the cards that stay and what is missing", () => {
  const bins = { hand: { min: 1, max: 2, accepts: only("BD") } };
  const page = document.createElement("div");
  page.innerHTML = renderToString(<ScryPrompt input={dig().input} bins={bins} onSubmit={() => {}} />);
  expect(page.querySelector('[data-part="count"]')!.textContent).toBe("0 / 2");
  expect(page.querySelectorAll("[data-stays]")).toHaveLength(3);
  expect(page.querySelector('[data-notice="missing"]')!.textContent).toBe("Choose 1 card for Hand.");
});
