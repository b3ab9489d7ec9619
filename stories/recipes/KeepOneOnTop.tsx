import { ScryPrompt, type Card } from "mtg-prompt-kit";
import type { ReactNode } from "react";

interface Props {
  cards: Card[];
  onDone: (ids: { top: string[]; graveyard: string[] }) => void;
}

const presentation = {
  title: "Gutless Plunderer",
  description: "You may put one card back on top. The rest go to your graveyard.",
};

export function KeepOneOnTop({ cards, onDone }: Props): ReactNode {
  return (
    <ScryPrompt
      input={{ presentation, cards, zones: ["libraryTop", "graveyard"] }}
      // Cards usually start on top. Here the top has a `max`, so they start in the graveyard.
      bins={{ libraryTop: { max: 1 }, graveyard: { ordered: false } }}
      onSubmit={({ zoneCardIds: [top = [], graveyard = []] }) => onDone({ top, graveyard })}
    />
  );
}
