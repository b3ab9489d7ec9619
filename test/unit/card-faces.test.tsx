import { screen, within } from "@testing-library/react";
import { reorderPrompt, scryPrompt, triggerPrompt } from "mtg-prompt-kit/testing";
import { describe, expect, it } from "vitest";
import { layouts } from "../../stories/fixtures/layouts.ts";
import { recordings } from "../../stories/fixtures/recordings.ts";
import { GLYPHS } from "../../src/card/glyphs.ts";
import { fingerprint, verbatimFingerprint } from "../../src/model/order.ts";
import { readPrompt } from "../../src/protocol/prompt.ts";
import { ask, grip, row } from "./host.tsx";

/** Shows one card as it is given, and returns its face. */
function show(card, props = {}) {
  const view = ask(
    { input: { type: "scry", cards: [{ ...card, id: "card" }], zones: ["libraryTop", "hand"] } },
    { layout: "cards", ...props },
  );
  return { ...view, face: row("card").querySelector<HTMLElement>('[data-part="face"]')! };
}

const costsOn = (face) =>
  [...face.querySelectorAll(".mpk-cost")].map((cost) =>
    [...cost.querySelectorAll("[data-color]")].map((symbol) => symbol.dataset.color).join(""),
  );

const signsOn = (face) =>
  [...face.querySelectorAll(".mpk-art path")]
    .map((path) => Object.keys(GLYPHS).find((letter) => GLYPHS[letter] === path.getAttribute("d")))
    .join("");

const rowNames = () =>
  [...document.querySelectorAll<HTMLElement>("[data-card]")].map(({ dataset }) => dataset.card);

describe("nothing false", () => {
  it("leaves out the sum that Forge sends as a split card's cost", () => {
    const { face } = show(layouts.split.engine);
    expect(costsOn(face)).toEqual([]);
    expect(face.firstChild).toHaveAttribute("data-color", "gold");
  });

  it.each([
    ["a card of unknown colour", { name: "Bolt" }, ""],
    ["a colourless card", { name: "Memnite", color: "" }, "C"],
    ["a colourless cost", { name: "Memnite", manaCost: "{0}" }, "C"],
    [
      "a land, by its text",
      { name: "Falls", color: "", types: ["Land"], text: "{T}: Add {U} or {R}." },
      "UR",
    ],
    [
      "a land of any colour",
      { name: "City", types: ["Land"], text: "{T}: Add one mana of any color." },
      "WUBRG",
    ],
    [
      "a land with a cost to pay",
      { name: "Keep", types: ["Land"], text: "{T}: Add {C}.\n{R}, {T}: Scry 1." },
      "C",
    ],
    [
      "a land that makes no mana",
      { name: "Wilds", color: "", types: ["Land"], text: 'Create a token with "{T}: Add {G}."' },
      "",
    ],
    ["a basic name", { name: "Island" }, "U"],
    ["a snow-covered one", { name: "Snow-Covered Swamp" }, "B"],
    ["translated types", { name: "Island", color: "", types: ["Terrain"], subtypes: ["Île"] }, "U"],
    ["a translated land", { name: "Île", color: "", types: ["Terrain"], text: "({T} : Ajoutez {U}.)" }, "U"],
    ["a creature that makes mana", { name: "Myr", color: "", manaCost: "{2}", text: "{T}: Add {G}." }, "C"],
  ])("gives %s its signs", (_, card, signs) => {
    expect(signsOn(show(card).face)).toBe(signs);
  });

  it("keeps a land's colours when displayCard translates it", () => {
    const land = { name: "Falls", color: "", types: ["Land"], text: "{T}: Add {U} or {R}." };
    const displayCard = (card) => ({
      ...card,
      name: "Chutes",
      types: ["Terrain"],
      text: "{T} : Ajoutez {U} ou {R}.",
    });
    expect(signsOn(show(land, { displayCard }).face)).toBe("UR");
  });

  it.each([
    [{ types: ["Planeswalker"], loyalty: "4" }, "Loyalty 4", "4"],
    [{ types: ["Battle"], defense: 5 }, "Defense 5", "5"],
  ])("shows and speaks the number of %j", (card, name, number) => {
    expect(within(show({ name: "A", ...card }).face).getByRole("img", { name })).toHaveTextContent(number);
  });

  it("takes a string for a list of types", () => {
    expect(show({ name: "A", supertypes: "Snow", types: "Instant" }).face).toHaveTextContent("Snow Instant");
  });

  it("does not show the front's picture for the back", () => {
    const card = { name: "Howler", isDoubleFaced: true, isTransformed: true };
    const { face } = show(card, { cardImage: (_, side) => (side === "front" ? "/front.jpg" : undefined) });
    expect(face.querySelector("img")).toBeNull();
  });

  it.each([{}, { layout: "list" }, { cardImage: () => "/a.jpg" }, { renderCard: () => <i>Mine</i> }])(
    "says that a card is face down (%#)",
    (props) => {
      ask(recordings["reorder-face-down"], props);
      expect(within(row("engine-card-10")).getByText("Face down")).toBeVisible();
      expect(grip("engine-card-10")).toHaveAccessibleDescription(/^Face down/);
      expect(row("engine-card-10")).not.toHaveTextContent("2/2");
      expect(row("engine-card-95")).not.toHaveTextContent("Face down");
    },
  );
});

describe("a card as Scryfall has it", () => {
  it("is drawn whole", () => {
    const { face } = show({
      name: "Bolt Hound",
      mana_cost: "{2}{R}",
      type_line: "Creature — Dog",
      oracle_text: "Haste",
      colors: ["R"],
      power: "2",
      toughness: "2",
    });
    expect(face).toHaveTextContent("Bolt Hound2Creature — DogHaste2/2");
    expect(costsOn(face)).toEqual(["2R"]);
    expect(face.firstChild).toHaveAttribute("data-color", "R");
  });

  it("gives way to the protocol's fields", () => {
    const { face } = show({
      ...layouts.saga.scryfall,
      manaCost: "{B}",
      color: "B",
      types: ["Land"],
      text: "Now.",
    });
    expect(face).toHaveTextContent(/^The Long TideLandNow\.$/);
    expect(costsOn(face)).toEqual(["B"]);
  });

  it.each([
    [
      "split",
      /^Hot \/\/ Cold.*InstantHot .*deals 2 damage.*Cold .*Tap target permanent\.$/,
      ["1R1U", "1R", "1U"],
      "UR",
    ],
    [
      "adventure",
      /^Hill Ogre2Creature — OgreTrampleHurl .*Instant — AdventureHurl deals 1.*4\/3$/,
      ["2R", "R"],
      "R",
    ],
    ["flip", /^Temple NoviceCreature — Monk.*Aki the Serene .*3\/4Double strike1\/1$/, ["W"], "W"],
    ["transform", /^Moor Shepherd1Creature — Human Werewolf.*Front faceAt the.*creature\.2\/2$/, ["1G"], "G"],
    ["modal", /^Bog Bargain2Sorcery.*Front faceDraw two cards\. You lose 2 life\.$/, ["2B"], "B"],
    ["meld", /^Dawn Sister2Legendary Creature — AngelAt the.*4\/3$/, ["2WW"], "W"],
    ["reversible", /^Mirror Oracle3Legendary.*draw a card\.1\/4$/, ["3U"], "U"],
    ["saga", /^The Long Tide2Enchantment — Saga.*III — Draw two cards\.$/, ["2U"], "U"],
    ["battle", /^Siege of Highmoor3Battle — Siege.*gain 4 life\.5$/, ["3G"], "G"],
    ["planeswalker", /^Ilva.*\+1: Scry 2\.0: Draw a card\.−6: .*4$/, ["2UU"], "U"],
    ["token", /^SpiritToken Creature — SpiritFlying1\/1$/, [], "W"],
  ])("is drawn in the layout %s", (layout, words, costs, signs) => {
    const { face } = show(layouts[layout].scryfall);
    expect(face).toHaveTextContent(words);
    expect(costsOn(face)).toEqual(costs);
    expect(signsOn(face)).toBe(signs);
  });

  it("has its loyalty costs drawn as Forge's are", () => {
    const costs = show(layouts.planeswalker.scryfall).face.querySelectorAll(".mpk-loyalty");
    expect([...costs].map((cost) => cost.textContent)).toEqual(["+1", "0", "−6"]);
  });

  it("shows its back while it is transformed", () => {
    const { face } = show({ ...layouts.transform.scryfall, isTransformed: true });
    expect(face).toHaveTextContent(/^Moor HowlerCreature — Werewolf.*Back faceMenace.*4\/4$/);
  });

  it.each(["cards", "list"])("turns over in the look with no pictures, in the layout %s", async (layout) => {
    const { click } = show(layouts.modal.scryfall, { layout });
    await click(/^Look at Bog Bargain/);
    const look = screen.getByRole("dialog");
    expect(look).not.toHaveTextContent("enters tapped");
    await click("Turn over");
    expect(look).toHaveTextContent(/Bog MarketLand.*Back faceThis land enters tapped/);
    expect(look).not.toHaveTextContent("Draw two cards");
    await click("Turn over");
    expect(look).toHaveTextContent("Draw two cards");
  });

  it("does not turn over where the other side is unknown", async () => {
    await show(layouts.modal.engine).click("Look at Bog Bargain");
    expect(screen.queryByRole("button", { name: "Turn over" })).toBeNull();
  });

  it.each([
    { card_faces: [null, 3] },
    { card_faces: "Hot" },
    { card_faces: [{}, {}], colors: [{}], layout: 7 },
  ])("keeps its name with the malformed fields %j", (fields) => {
    expect(show({ name: "A", ...fields }).face).toHaveTextContent(/^A$/);
  });

  it("has, as a trigger, the fingerprint of its name alone", () => {
    const fingerprintsOf = (card, oracle) => {
      const input = { type: "reorder", items: [{ id: "sa-0", card, oracle }] };
      const [item] = readPrompt({ input }).question!.items;
      return [fingerprint(item!), verbatimFingerprint(item!)];
    };
    for (const { scryfall } of Object.values(layouts)) {
      const card = { ...scryfall, printed_name: "Anders", isFaceDown: true };
      for (const oracle of ["When it enters, scry 1.", undefined]) {
        expect(fingerprintsOf(card, oracle)).toEqual(fingerprintsOf({ id: "a", name: card.name }, oracle));
      }
    }
  });
});

describe("like things that differ", () => {
  const [card, token, other] = recordings["triggers-token"].input.items.map(({ id }) => id);

  it.each([
    {},
    { layout: "cards" },
    { layout: "cards", cardImage: () => "/a.jpg" },
    { renderRow: () => "Mine" },
  ])("say how, to the eye and to a screen reader (%#)", (props) => {
    ask(recordings["triggers-token"], props);
    expect(within(row(card)).getByText("2/2")).toBeVisible();
    expect(within(row(token)).getByText("Token · 1/1")).toBeVisible();
    expect(grip(card)).toHaveAccessibleDescription(/^2\/2 /);
    expect(grip(token)).toHaveAccessibleDescription(/^Token · 1\/1 /);
    expect(row(other).querySelector(".mpk-traits")).toBeNull();
  });

  it("say nothing where they are the same", () => {
    const spirit = { name: "Spirit", identity: { name: "Spirit", isToken: true }, power: 1, toughness: 1 };
    ask(triggerPrompt([1, 2].map(() => ({ card: spirit, oracle: "Gain 1 life." }))));
    expect(document.body).not.toHaveTextContent(/Token|1\/1/);
  });

  it("say how far from the view too", () => {
    const powers = Array.from({ length: 300 }, (_, index) => 1 + (index % 2));
    ask(
      triggerPrompt(
        powers.map((power) => ({ card: { name: "Ooze", power, toughness: 1 }, oracle: "Gain 1 life." })),
      ),
    );
    expect(row("trigger-299")).toHaveAttribute("data-far");
    expect(row("trigger-299")).toHaveTextContent("2/1");
  });

  it("fold as triggers, and the group's details tell them apart", async () => {
    const { click } = ask(recordings["triggers-token"]);
    await click("Group alike");
    expect(rowNames()).toEqual(["Soul Warden x2", "Ajani's Welcome"]);
    expect(document.querySelector(".mpk-traits")).toBeNull();
    await click("Details of Soul Warden x2");
    expect(row(card)).toHaveTextContent("2/2");
    expect(row(token)).toHaveTextContent("Token · 1/1");
  });

  it.each([
    { color: "R", power: "4", toughness: "4" },
    { color: "U" },
    { subtypes: ["Cleric"] },
    { isFaceDown: true },
    { identity: { name: "Spirit", isToken: true } },
    { oracle_text: "Flying" },
  ])("do not fold as cards, where one has %j", async (difference) => {
    const spirit = { name: "Spirit", color: "W", power: "1", toughness: "1" };
    await ask(reorderPrompt([spirit, { ...spirit, ...difference }, spirit, spirit])).click("Group alike");
    expect(rowNames()).toEqual(["Spirit (A) x3", "Spirit (B)"]);
  });

  it("fold as cards where their faces are equal", async () => {
    await ask(scryPrompt(["Island", "Opt", "Island", "Island"])).click("Group alike");
    expect(rowNames()).toEqual(["Island x3", "Opt"]);
  });
});
