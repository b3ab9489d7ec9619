import { ScryPrompt, type Card } from "mtg-prompt-kit";
import type { ReactNode } from "react";

interface Props {
  cards: Card[];
  onDone: (ids: { first: string[]; second: string[] }) => void;
}

const presentation = {
  title: "Fact or Fiction",
  description: "Separate the cards into two piles. Your opponent takes one of them.",
};

export function FactOrFiction({ cards, onDone }: Props): ReactNode {
  return (
    <ScryPrompt
      // A zone can have any name. The player sees its `label`.
      input={{ presentation, cards, zones: ["first", "second"] }}
      bins={{ first: { label: "Pile 1", ordered: false }, second: { label: "Pile 2", ordered: false } }}
      onSubmit={({ zoneCardIds: [first = [], second = []] }) => onDone({ first, second })}
    />
  );
}
