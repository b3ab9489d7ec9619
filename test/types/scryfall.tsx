// A host whose cards are typed as Scryfall documents them. It must compile with no cast.

import { Prompt, ScryPrompt, type WirePrompt } from "mtg-prompt-kit";
import { fromScryfall } from "mtg-prompt-kit/scryfall";
import type { ReactNode } from "react";

type Color = "W" | "U" | "B" | "R" | "G";

interface CardFace {
  object: "card_face";
  name: string;
  mana_cost: string;
  type_line?: string;
  oracle_text?: string;
  colors?: Color[];
  defense?: string;
  image_uris?: Record<string, string>;
}

interface ScryfallCard {
  object: "card";
  id: string;
  name: string;
  layout: "normal" | "split" | "transform";
  set: string;
  collector_number: string;
  mana_cost?: string;
  cmc: number;
  type_line: string;
  colors?: Color[] | null;
  power?: string;
  loyalty?: string | null;
  card_faces?: CardFace[] | null;
  image_uris?: Record<string, string>;
}

declare const deck: ScryfallCard[];
declare const reply: { data: ScryfallCard[] };

export function OwnCards(): ReactNode {
  return (
    <ScryPrompt input={{ cards: deck, zones: ["libraryTop"] }} onSubmit={() => {}} {...fromScryfall(deck)} />
  );
}

export function Joined({ prompt }: { prompt: WirePrompt }): ReactNode {
  return <Prompt prompt={prompt} onSubmit={() => {}} {...fromScryfall(reply.data)} />;
}

// @ts-expect-error A whole reply is no list of cards.
fromScryfall(reply);
