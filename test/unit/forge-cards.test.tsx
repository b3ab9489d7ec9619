import { screen } from "@testing-library/react";
import { toForgeReply } from "mtg-prompt-kit/forge";
import { describe, expect, it } from "vitest";
import measuredCards from "../fixtures/forge-cards.json";
import { ask } from "./host.tsx";
import { forgeOrder, PONDER } from "./prompts.ts";

/** Confirms A, B, C as shown, saying where they go if asked. The reply passes through `toForgeReply`. */
async function answer(prompt, onTop = true, props = {}) {
  const { player, onSubmit } = ask(prompt, props);
  const asked = screen.queryByRole("radiogroup") !== null;
  if (asked) await player.chooseDestination(onTop);
  await player.confirm();
  const { output }: any = toForgeReply(prompt, onSubmit.mock.lastCall![0]).action;
  return { asked, ids: output.orderedIds.join("") };
}

describe("cards measured on the engine", () => {
  // Their texts order cards at both ends of a library, and the prompts for the two look the same.
  const UNDECIDED = ["Ransack", "Lim-Dûl's Vault", "Munda, Ambush Leader"];
  const measured = measuredCards.flatMap(({ name, prompts }) =>
    prompts.filter(({ direction }) => direction !== "not drawn").map((prompt) => ({ name, ...prompt })),
  );

  it.each(measured)("$name, $direction by Forge, is drawn as shown", async ({ name, text, direction }) => {
    const onTop = direction === "reversed";
    expect(await answer(forgeOrder(text), onTop)).toEqual({
      asked: UNDECIDED.includes(name),
      ids: onTop ? "CBA" : "ABC",
    });
  });
});

describe("reading the source card", () => {
  const SCRY =
    "(To scry 2, look at the top two cards of your library, then put any number of them on the bottom and the rest on top in any order.)";
  const SURVEIL =
    "(Look at the top two cards of your library, then put any number of them into your graveyard and the rest on top of your library in any order.)";

  it.each([
    [
      "a single card to the bottom in another ability, as on Jace",
      "[+2]: Look at the top card of target player's library. You may put that card on the bottom of that player's library.\r\n[0]: Draw three cards, then put two cards from your hand on top of your library in any order.",
    ],
    [
      "one card to the bottom, then the rest on top",
      "Put one of them on the bottom of your library and the rest on top in any order.",
    ],
    ["a line that has no full stop", "Champion of the bottom\r\nPut them back in any order."],
    ["two clauses that agree", `${PONDER}\n{4}{U}: ${PONDER}`],
    ["scry's reminder text beside a top order", `Scry 2. ${SCRY}\n${PONDER}`],
    [
      "some to a hand and the rest on top",
      "Put two of them into your hand and the rest on top of your library.",
    ],
    ["capitals", PONDER.toUpperCase()],
    ["an order for exile beside one for the top", `${PONDER} Exile those cards in any order.`],
    ["a flood of brackets", PONDER + "(".repeat(100_000)],
    [
      "cards that go to the bottom in a random order",
      `${PONDER} Put the rest on the bottom in a random order.`,
    ],
  ])("reverses for %s", async (_, text) => {
    expect(await answer(forgeOrder(text))).toEqual({ asked: false, ids: "CBA" });
  });

  it.each([
    ["surveil's reminder text alone", `Surveil 2. ${SURVEIL}`],
    [
      "a top order and a bottom order in two abilities",
      `${PONDER}\n{T}: Put the rest on the bottom of your library in any order.`,
    ],
    [
      "several cards to each end, as on Inzerva",
      "Put any number of them on the bottom of that library and the rest on top in any order.",
    ],
    [
      "a choice of ends, as on Dream Cache",
      "Put two cards from your hand both on top of your library or both on the bottom of your library.",
    ],
    [
      "one card on top",
      "You may put one of those cards back on top of your library. Put the rest into your graveyard.",
    ],
    [
      "the rest to a graveyard, as on Tunnel Vision",
      "That player puts the rest of the revealed cards into their graveyard and puts the card with the chosen name on top of their library.",
    ],
    ["another language", "Lege sie dann in beliebiger Reihenfolge zurück."],
    ["an empty text", ""],
    ["no text", null],
    ["malformed text", ["x"]],
  ])("asks for %s", async (_, text) => {
    expect(await answer(forgeOrder(text), false)).toEqual({ asked: true, ids: "ABC" });
  });

  it("keeps the order for cards put back, but on the bottom", async () => {
    const text = "Put the rest back on the bottom of your library in any order.";
    expect(await answer(forgeOrder(text))).toEqual({ asked: false, ids: "ABC" });
  });

  it.each([undefined, null])("asks when the source card is %s", async (sourceCard) => {
    expect(await answer({ ...forgeOrder(PONDER), sourceCard }, false)).toEqual({ asked: true, ids: "ABC" });
  });

  it("does not take cards for triggers on a blank oracle", async () => {
    const prompt = forgeOrder(PONDER, "Ordne sie.");
    for (const item of prompt.input.items)
      Object.assign(item, { card: { id: `card-${item.id}` }, oracle: " " });
    expect(await answer(prompt, true, { engine: "forge" })).toEqual({ asked: false, ids: "CBA" });
  });
});
