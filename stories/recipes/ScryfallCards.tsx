import { Prompt, type WirePrompt } from "mtg-prompt-kit";
import { fromScryfall } from "mtg-prompt-kit/scryfall";
import { useMemo, type ReactNode } from "react";

interface Props {
  /** The engine's prompt, or `null` between prompts. */
  prompt: WirePrompt | null;
  /** The game's cards as Scryfall gives them. Fetch them before the game starts: the kit looks nothing up. */
  scryfallCards: unknown[];
  send: (reply: object) => void;
}

export function ScryfallCards({ prompt, scryfallCards, send }: Props): ReactNode {
  // `fromScryfall` indexes the whole list, so call it again only when the list changes.
  const scryfall = useMemo(() => fromScryfall(scryfallCards), [scryfallCards]);
  return (
    <Prompt
      prompt={prompt}
      // Each card's picture. A card that is not in the list is drawn as text.
      cardImage={scryfall.cardImage}
      // What the engine leaves out, such as a card's other side or a planeswalker's loyalty.
      displayCard={scryfall.displayCard}
      onSubmit={send}
    />
  );
}
