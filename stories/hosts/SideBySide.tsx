import { ScryPrompt, type Card, type ScryPromptProps } from "mtg-prompt-kit";
import { fromScryfall } from "mtg-prompt-kit/scryfall";
import type { ReactNode } from "react";
import { layouts } from "../fixtures/layouts.ts";
import "./side-by-side.css";

// These cards have no `image_uris`, so their words show. With them, `cardImage` would give each its picture.
const scryfall = fromScryfall(Object.values(layouts).map((layout) => layout.scryfall));

type ColumnProps = Pick<ScryPromptProps, "layout" | "displayCard"> & { title: string; card: Card };

/** One card, as a spectator would see it. */
function Column({ title, card, ...props }: ColumnProps): ReactNode {
  return (
    <ScryPrompt
      {...props}
      input={{ presentation: { title }, cards: [card], zones: ["hand"] }}
      shownAnswer={{ type: "scryDecision", zoneCardIds: [[card.id]] }}
      onSubmit={() => {}}
    />
  );
}

export function SideBySide({ layout }: Pick<ScryPromptProps, "layout">): ReactNode {
  return Object.entries(layouts).map(([name, cards]) => (
    <div key={name} className="side-by-side">
      <Column layout={layout} title={`${name}: engine`} card={cards.engine} />
      <Column layout={layout} title={`${name}: Scryfall`} card={cards.scryfall} />
      <Column
        layout={layout}
        title={`${name}: joined`}
        card={cards.engine}
        displayCard={scryfall.displayCard}
      />
    </div>
  ));
}
