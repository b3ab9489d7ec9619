import { scryPrompt } from "mtg-prompt-kit/testing";
import type { ReactNode } from "react";
// The test writes this file, which imports every entry point: here on the server, and in Seat on the client.
import { everything } from "./everything";
import { Seat } from "./Seat";

const cards = [
  { id: "a", name: "Opt", manaCost: "{U}", text: "Scry 1.\nDraw a card." },
  { id: "b", name: "Llanowar Elves", manaCost: "{G}", text: "{T}: Add {G}." },
  { id: "c", name: "Shock", manaCost: "{R}", text: "Shock deals 2 damage to any target." },
];

export default function Page(): ReactNode {
  return (
    <main data-exports={everything.flatMap(Object.keys).length}>
      <Seat prompt={scryPrompt(cards, { promptId: 7 })} />
    </main>
  );
}
