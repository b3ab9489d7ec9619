// The ways in which a host can draw cards itself.
import type { ReactNode } from "react";
import { attempt } from "../protocol/attempt.ts";
import { readFace, readOtherFace } from "../protocol/face.ts";
import type { Card, ShownItem } from "../protocol/types.ts";

export type CardSide = "front" | "back";

/** A Magic card is 63 by 88 mm. */
export const CARD_RATIO: number = 63 / 88;

/** An item, with the width in px of the card-shaped box that it is drawn in. There is none until that is measured. */
export interface SizedItem extends ShownItem {
  width: number | undefined;
}

/** How the host wants cards drawn. */
export interface Art<HostCard extends Card = Card> {
  /** The address of a card's picture, or nothing. Without this prop the kit makes no request. */
  cardImage?: ((card: HostCard & Card, face: CardSide) => string | null | undefined) | undefined;
  /** The host's own card face, or nothing for the kit's. `item.width` is that of its card-shaped box in px, once measured. */
  renderCard?: ((card: HostCard & Card, item: SizedItem) => ReactNode) | undefined;
  /**
   * The host's own name and text for a row, or nothing for the kit's. The kit keeps the rank, a group's count and the
   * buttons. With it, `layout="auto"` chooses rows.
   */
  renderRow?: ((card: HostCard & Card, item: ShownItem) => ReactNode) | undefined;
}

function askForPicture(card: Card, side: CardSide, { cardImage }: Art): string | undefined {
  const address = attempt(() => cardImage?.(card, side));
  return typeof address === "string" && address !== "" ? address : undefined;
}

/** The card that the host wants shown can know of a second side where the engine's card does not, or the reverse. */
function sideThatIsUp(sent: Card, shown: Card): CardSide | undefined {
  const hasTwoSides = (card: Card): boolean => Boolean(card.isDoubleFaced || card.card_faces);
  const card = [shown, sent].find(hasTwoSides);
  return card ? readFace(card).side : undefined;
}

/** The picture of the side that is up. `sent` is the engine's card, and `shown` is what `displayCard` made of it. */
export function pictureOf(sent: Card, shown: Card, art: Art): string | undefined {
  if (!art.cardImage) return undefined;
  return askForPicture(sent, sideThatIsUp(sent, shown) ?? "front", art);
}

/** The picture of the side that is down. A host that gives one address for both sides has no such picture. */
export function otherPictureOf(sent: Card, shown: Card, art: Art): string | undefined {
  const up = sideThatIsUp(sent, shown);
  if (!up) return undefined;
  const address = askForPicture(sent, up === "front" ? "back" : "front", art);
  return address === pictureOf(sent, shown, art) ? undefined : address;
}

/** Whether the card has another side to show, in words or as a picture. */
export function canTurnOver(sent: Card, shown: Card, art: Art): boolean {
  return readOtherFace(shown) !== undefined || otherPictureOf(sent, shown, art) !== undefined;
}
