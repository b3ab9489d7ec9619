import type { ReactNode } from "react";
import type { Card, PromptRootProps } from "mtg-prompt-kit";
import { heard, type ShownProps } from "../shown.ts";

/** As little as a face can be, so that what is timed is the kit's work of scaling it. */
function ownCard(card: Card): ReactNode {
  heard.drawn = true;
  return <div style={{ width: 315, height: 440, background: "tan" }}>{card.identity?.name ?? card.name}</div>;
}

/** How the scene's host wants its cards drawn. Like its other callbacks, `renderCard` is new with each render. */
export function appearanceOf({
  scene,
  cardImage,
}: ShownProps): Pick<PromptRootProps, "layout" | "cardImage" | "renderCard"> {
  return { layout: scene.layout, cardImage, renderCard: scene.ownCard ? (card) => ownCard(card) : undefined };
}
