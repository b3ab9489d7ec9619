import type { ReactNode } from "react";
import { attempt } from "../protocol/attempt.ts";
import { readFace } from "../protocol/face.ts";
import type { Card, ShownItem } from "../protocol/types.ts";

export type CardSide = "front" | "back";

/** A Magic card is 63 by 88 mm. */
export const CARD_RATIO: number = 63 / 88;

/** How the host wants cards drawn. */
export interface Art {
  /** The address of a card's picture, or nothing. Without this prop the kit makes no request. */
  cardImage?: ((card: Card, face: CardSide) => string | null | undefined) | undefined;
  /** The host's own card face, or nothing for the kit's. `item.width` is that of its card-shaped box in px, once measured. */
  renderCard?: ((card: Card, item: ShownItem & { width: number | undefined }) => ReactNode) | undefined;
}

/** The card's pictures, the side that is up first. */
export function picturesOf(card: Card, { cardImage }: Art): string[] {
  if (!cardImage) return [];
  const { doubleFaced, transformed } = readFace(card);
  const sides: CardSide[] = !doubleFaced ? ["front"] : transformed ? ["back", "front"] : ["front", "back"];
  const addresses = sides.map((side) => attempt(() => cardImage(card, side)));
  return [...new Set(addresses)].filter(
    (address): address is string => typeof address === "string" && address !== "",
  );
}
