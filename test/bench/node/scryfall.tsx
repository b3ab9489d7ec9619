import type { Card } from "mtg-prompt-kit";
import { fromScryfall } from "mtg-prompt-kit/scryfall";
import { record, recordCpu, size } from "./record.ts";

const LOOK_UPS = 100_000;
/** A game has about this many different cards. */
const CARDS_IN_PLAY = 100;

/** As in a bulk file, each name has a few printings, one card in 20 has two faces, and one in 30 is a token. */
function entryAt(index: number) {
  const name = `Card ${Math.floor(index / 3)}`;
  const words = { mana_cost: "{1}{U}", type_line: "Creature — Bird", oracle_text: "Flying", colors: ["U"] };
  const face = (side: string) => ({ ...words, image_uris: { normal: `/${side}/${index}.jpg` } });
  const printing = {
    object: "card",
    set: `s${Math.floor(index / 300)}`,
    collector_number: String(index % 300),
  };
  if (index % 20 > 0)
    return { ...printing, ...face("front"), name, layout: index % 30 === 1 ? "token" : "normal" };
  const card_faces = [
    { ...face("front"), name },
    { ...face("back"), name: `Back ${index}` },
  ];
  return { ...printing, name: `${name} // Back ${index}`, layout: "transform", card_faces };
}

/** Half of them have a set and a number, and the others only a name. */
function cardInPlay(count: number): Card {
  const { name, set, collector_number, layout } = entryAt(Math.floor((count * (size - 1)) / CARDS_IN_PLAY));
  const printing = count % 2 ? { setCode: set.toUpperCase(), cardNumber: collector_number } : {};
  return { id: name, identity: { name: name.split(" // ")[0], isToken: layout === "token", ...printing } };
}

// A host's cards come from JSON.
const entries = JSON.parse(JSON.stringify(Array.from({ length: size }, (_, index) => entryAt(index))));
const cards = Array.from({ length: CARDS_IN_PLAY }, (_, count) => cardInPlay(count));

let scryfall = fromScryfall([]);
await recordCpu("Set-up (ms)", async () => {
  scryfall = fromScryfall(entries);
});

const LOOKS = {
  cardImage: (card: Card) => scryfall.cardImage(card, "front") !== undefined,
  displayCard: (card: Card) => scryfall.displayCard(card) !== card,
};
for (const [name, finds] of Object.entries(LOOKS)) {
  const before = process.cpuUsage();
  for (let count = 0; count < LOOK_UPS; count++) {
    if (!finds(cards[count % CARDS_IN_PLAY]!)) throw new Error(`${name} missed a card.`);
  }
  const { user, system } = process.cpuUsage(before);
  record(`One ${name} (µs)`, (user + system) / LOOK_UPS);
}
