import { Suspense, useState, type CSSProperties, type ReactNode } from "react";
import { ErrorBoundary } from "react-error-boundary";
import { attempt } from "../protocol/attempt.ts";
import { toShownItem, type Item } from "../protocol/items.ts";
import { picturesOf, type Art } from "./art.ts";
import { HostFace } from "./HostFace.tsx";
import { drawCue } from "./RulesText.tsx";
import { TextCard, type TextCardProps } from "./TextCard.tsx";

interface CardFaceProps extends TextCardProps {
  item: Item;
  zone: string;
  /** Tiles and names have no room for the host's art. */
  art: Art | undefined;
  /** Of the card-shaped box, in px. */
  width: number | undefined;
  /** Counts from the side that is up. */
  side?: number;
  /** In rem. */
  textSize?: number | undefined;
}

/** Holds a card-shaped space whether or not the picture comes. Until it does, the text card shows through. */
function Picture({ address }: { address: string }): ReactNode {
  const [outcome, setOutcome] = useState<{ address: string; loaded: boolean }>();
  const loaded = outcome?.address === address ? outcome.loaded : undefined;
  return (
    <div className="mpk-picture" data-loaded={loaded}>
      {loaded !== false && (
        <img
          key={address}
          src={address}
          alt=""
          draggable={false}
          onLoad={() => setOutcome({ address, loaded: true })}
          onError={() => setOutcome({ address, loaded: false })}
        />
      )}
    </div>
  );
}

/** The host's face for a card if it has one, else its picture, else its text card. */
export function CardFace({ item, zone, art, width, side = 0, textSize, ...text }: CardFaceProps): ReactNode {
  const { shape, cue, badge, textId, hasNoText } = text;
  const [isMeasuredWide, setWide] = useState(false);
  const address = art && picturesOf(item.card, art)[side];
  const theirs =
    side === 0 && attempt(() => art?.renderCard?.(item.card, { ...toShownItem(item, zone), width }));
  const isRow = shape === "list";
  // Where nothing can be measured, the host's face stands for the whole card.
  const isThumbnail = isRow && width !== undefined && !isMeasuredWide;
  const ours = (
    <>
      {address && <Picture address={address} />}
      <TextCard {...text} />
    </>
  );
  return (
    <div
      className="mpk-face"
      data-part="face"
      data-shape={shape}
      data-thumbnail={isRow && (theirs ? isThumbnail : art?.cardImage) ? "" : undefined}
      style={textSize ? ({ "--_text": textSize.toFixed(3) } as CSSProperties) : undefined}
    >
      {theirs ? (
        <ErrorBoundary fallback={ours}>
          <Suspense fallback={ours}>
            <HostFace
              id={cue || hasNoText || isThumbnail ? undefined : textId}
              onShape={isRow ? setWide : undefined}
            >
              {theirs}
            </HostFace>
            {isThumbnail && <TextCard {...text} />}
            {!isThumbnail && badge && <span className="mpk-badge">{badge}</span>}
            {!isThumbnail && !hasNoText && cue && drawCue(cue, textId)}
          </Suspense>
        </ErrorBoundary>
      ) : (
        ours
      )}
    </div>
  );
}
