import type { ReactNode } from "react";
import type { Card, PromptRootProps } from "mtg-prompt-kit";
import { heard, type ShownProps } from "../shown.ts";

/** As little as a face can be, so that what is timed is the kit's work of scaling it. */
function ownCard(card: Card): ReactNode {
  heard.drawn = true;
  return <div style={{ width: 315, height: 440, background: "tan" }}>{card.identity?.name ?? card.name}</div>;
}

function ownRow(card: Card): ReactNode {
  heard.drawn = true;
  return (
    <>
      <b>{card.identity?.name ?? card.name}</b> {card.text}
    </>
  );
}

/** How the scene's host wants its cards drawn. Like its other callbacks, `renderCard` and `renderRow` are new with each render. */
export function appearanceOf({
  scene,
  cardImage,
  scryfall,
}: ShownProps): Pick<PromptRootProps, "layout" | "cardImage" | "renderCard" | "renderRow"> {
  return {
    layout: scene.layout,
    cardImage: scryfall?.cardImage ?? cardImage,
    renderCard: scene.ownCard ? (card) => ownCard(card) : undefined,
    renderRow: scene.ownRow ? (card) => ownRow(card) : undefined,
  };
}
