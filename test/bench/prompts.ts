import { scryPrompt, triggerPrompt } from "mtg-prompt-kit/testing";
import type { Card, ReorderInput, ScryInput } from "mtg-prompt-kit";
import saga from "../../stories/fixtures/recordings/triggers-saga.json";
import targeting from "../../stories/fixtures/recordings/triggers-targeting.json";
import tokens from "../../stories/fixtures/recordings/triggers-50.json";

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

/** As from the wire, where no two items share an object. */
function parsed<Input>(input: Input): Input {
  return JSON.parse(JSON.stringify(input)) as Input;
}

export function triggerInput(size: number): ReorderInput {
  return parsed(triggerPrompt(deal(size)).input);
}

export function scryInput(size: number): ScryInput {
  return parsed(scryPrompt(deal(size).map(({ card }, index) => ({ ...card, id: `card-${index}` }))).input);
}
