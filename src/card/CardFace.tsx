// Chooses what stands for a card: the host's own face, its picture, or the kit's text card.
import type { CSSProperties, ReactNode } from "react";
import { attempt } from "../protocol/attempt.ts";
import { readOtherFace, readShownFace, wholeText } from "../protocol/face.ts";
import { toShownItem, type Item } from "../protocol/items.ts";
import type { Card } from "../protocol/types.ts";
import { otherPictureOf, pictureOf, type Art } from "./art.ts";
import { Guarded } from "./Guarded.tsx";
import { HostFace } from "./HostFace.tsx";
import { Picture } from "./Picture.tsx";
import { drawCue } from "./RulesText.tsx";
import { drawBadges, TextCard, type TextCardProps } from "./TextCard.tsx";

interface CardFaceProps extends Omit<TextCardProps, "face" | "hostRow" | "otherSideText"> {
  /** The item, whose card is the engine's. The host's callbacks get that card. */
  item: Item;
  /** The card whose words are shown. It differs from the item's where the host has a `displayCard`. */
  card: Card;
  /** The zone of the item's pile. */
  zone: string;
  /** It is left out where there is no room for the host's art, as on a tile. */
  art: Art | undefined;
  /** The width of the card-shaped box in px, once it is measured. */
  width: number | undefined;
  /** Only the look gives this: 0 for the side that is up, and 1 for the other. */
  side?: number;
  /** The size of the text in rem, where it is not the stylesheet's. */
  textSize?: number | undefined;
}

/** The kit's own face: the text card, and the picture if there is one. */
function drawKitFace(address: string | undefined, textCard: ReactNode): ReactNode {
  return (
    <>
      {address && <Picture address={address} />}
      {textCard}
    </>
  );
}

/** What `renderCard` drew, in place of the text card. The kit adds only what the host cannot know. */
function drawHostCard(
  hostCard: ReactNode,
  { cue, hasCaption, badge, traits, textId }: TextCardProps,
): ReactNode {
  return (
    <>
      {/* A trigger is described by its own text, and a card by its face. */}
      <HostFace id={cue ? undefined : textId}>{hostCard}</HostFace>
      {drawBadges(badge, traits, textId)}
      {cue && !hasCaption && drawCue(cue, textId)}
    </>
  );
}

export function CardFace(props: CardFaceProps): ReactNode {
  const { item, card, zone, art = {}, width, side, textSize, ...rest } = props;
  const isRow = props.shape === "list";
  const isTurned = side === 1;

  const upFace = readShownFace(card, item.card);
  const downFace = side === undefined ? undefined : readOtherFace(card);
  const text: TextCardProps = { ...rest, face: upFace };
  if (downFace) {
    text.face = isTurned ? downFace : upFace;
    text.otherSideText = wholeText(isTurned ? upFace : downFace);
  }
  if (isRow) text.hostRow = attempt(() => art.renderRow?.(item.card, toShownItem(item, zone)));

  const address = isTurned ? otherPictureOf(item.card, card, art) : pictureOf(item.card, card, art);
  const hostCard = isTurned
    ? undefined
    : attempt(() => art.renderCard?.(item.card, { ...toShownItem(item, zone), width }));

  let content = drawKitFace(address, <TextCard {...text} />);
  if (hostCard && isRow) {
    content = (
      <>
        <Guarded fallback={drawKitFace(address, null)}>
          <HostFace id={undefined}>{hostCard}</HostFace>
        </Guarded>
        <TextCard {...text} />
      </>
    );
  } else if (hostCard) {
    content = <Guarded fallback={content}>{drawHostCard(hostCard, text)}</Guarded>;
  }

  return (
    <div
      className="mpk-face"
      data-part="face"
      data-shape={props.shape}
      data-thumbnail={isRow && (hostCard || art.cardImage) ? "" : undefined}
      data-picture-only={isTurned && !downFace ? "" : undefined}
      style={textSize ? ({ "--_text": textSize.toFixed(3) } as CSSProperties) : undefined}
    >
      {content}
    </div>
  );
}
