import { scryPrompt, triggerPrompt } from "mtg-prompt-kit/testing";
import type { Card, ReorderInput, ReorderOutput, ScryInput, ScryOutput } from "mtg-prompt-kit";
import ponder from "../../stories/fixtures/recordings/reorder-ponder.json";
import saga from "../../stories/fixtures/recordings/triggers-saga.json";
import targeting from "../../stories/fixtures/recordings/triggers-targeting.json";
import tokens from "../../stories/fixtures/recordings/triggers-50.json";
import { toScryfall } from "./scryfall.ts";
import type { Scene } from "./scenes.ts";

export interface Dealt {
  promptId: number;
  sourceCard?: Card | undefined;
  input: (ReorderInput & { type: "reorder" }) | (ScryInput & { type: "scry" });
}

export interface Entry {
  id: string;
  card: Card;
  oracle?: string | null | undefined;
}

interface Trigger {
  card: Card & { name: string };
  oracle: string;
}

function written(name: string, manaCost: string, type: string, oracle: string): Trigger {
  return { card: { id: name, name, manaCost, types: [type], text: oracle }, oracle };
}

const WRITTEN = [
  written(
    "Smothering Tithe",
    "{3}{W}",
    "Enchantment",
    "Whenever an opponent draws a card, that player may pay {2}. If the player doesn't, you create a Treasure token. (It's an artifact with \"{T}, Sacrifice this token: Add one mana of any color.\")",
  ),
  written(
    "Charming Prince",
    "{1}{W}",
    "Creature",
    "When this creature enters, choose one —\n• Scry 2.\n• You gain 3 life.\n• Exile another target creature you own. Return it to the battlefield under your control at the beginning of the next end step.",
  ),
  written(
    "Phyrexian Arena",
    "{1}{B}{B}",
    "Enchantment",
    "At the beginning of your upkeep, you draw a card and you lose 1 life.",
  ),
  written(
    "Rhystic Study",
    "{2}{U}",
    "Enchantment",
    "Whenever an opponent casts a spell, you may draw a card unless that player pays {1}.",
  ),
  written(
    "Thassa's Oracle",
    "{U}{U}",
    "Creature",
    "When this creature enters, look at the top X cards of your library, where X is your devotion to blue. Put up to one of them on top of your library and the rest on the bottom of your library in a random order. If X is greater than or equal to the number of cards in your library, you win the game. (Each {U} in the mana costs of permanents you control counts toward your devotion to blue.)",
  ),
  written(
    "Impact Tremors",
    "{1}{R}",
    "Enchantment",
    "Whenever a creature you control enters, this enchantment deals 1 damage to each opponent.",
  ),
  written(
    "Tireless Tracker",
    "{2}{G}",
    "Creature",
    'Landfall — Whenever a land you control enters, investigate. (Create a Clue token. It\'s an artifact with "{2}, Sacrifice this token: Draw a card.")',
  ),
];

const RECORDED = new Map(
  [tokens, targeting, saga].flatMap(({ input }) =>
    input.items.map(({ card, oracle }): [string, Trigger] => {
      const { name } = card.identity;
      return [name, { card: { ...card, name }, oracle }];
    }),
  ),
);

const TRIGGERS = [...RECORDED.values()]
  .flatMap((recorded, index) => [recorded, ...WRITTEN.slice(index, index + 1)])
  .concat(WRITTEN.slice(RECORDED.size));

/** After the first they come in pairs, so that even three have something to group. */
function deal(size: number): Trigger[] {
  return Array.from({ length: size }, (_, index) => TRIGGERS[Math.ceil(index / 2) % TRIGGERS.length]!);
}

/** Ponder's own three, and then the triggers' cards. */
function dealCards(size: number): Trigger["card"][] {
  const recorded = ponder.input.items.map(({ card }) => ({ ...card, name: card.identity.name }));
  return [...recorded, ...deal(size).map(({ card }) => card)]
    .slice(0, size)
    .map((card, index) => ({ ...card, id: `card-${index}` }));
}

function build({ prompt, size, asks, scryfall }: Scene): object {
  if (prompt === "triggers") return triggerPrompt(deal(size));
  if (prompt === "dig")
    return scryPrompt(dealCards(size), { zones: ["libraryBottom", "hand"], title: "Dig" });
  if (prompt === "scry") {
    const built = scryPrompt(dealCards(size));
    if (scryfall !== "cards") return built;
    return { ...built, input: { ...built.input, cards: built.input.cards.map(toScryfall) } };
  }
  if (prompt === "surveil")
    return scryPrompt(dealCards(size), { zones: ["libraryTop", "graveyard"], title: `Surveil ${size}` });
  const input = { ...ponder.input, items: dealCards(size).map((card) => ({ id: card.id, card })) };
  if (asks) return { promptId: ponder.promptId, input };
  // A text that names fewer cards than there are does not tell the kit where they go.
  const text = ponder.sourceCard.text.replace("three", size > 3 ? "X" : "three");
  return { ...ponder, sourceCard: { ...ponder.sourceCard, text }, input };
}

/** As from the wire, where no two items share an object. */
export function dealPrompt(scene: Scene): Dealt {
  return JSON.parse(JSON.stringify(build(scene))) as Dealt;
}

export function entriesOf({ input }: Dealt): readonly Entry[] {
  return input.type === "scry" ? input.cards.map((card) => ({ id: card.id, card })) : input.items;
}

export function idsOf(prompt: Dealt): string[] {
  return entriesOf(prompt).map(({ id }) => id);
}

export function toPiles(output: ReorderOutput | ScryOutput): string[][] {
  return output.type === "reorderDecision" ? [output.orderedIds] : output.zoneCardIds;
}
