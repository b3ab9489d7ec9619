import { useContext, type ReactNode } from "react";
import { ErrorBoundary } from "react-error-boundary";
import { attempt } from "../protocol/attempt.ts";
import { ArtContext, usePictures } from "./art.ts";
import { Picture } from "./Picture.tsx";
import { Cue } from "./RulesText.tsx";
import { TextCard, type FaceProps } from "./TextCard.tsx";

/** The host's face for a card if it has one, else its picture and text card. `side` counts from the one that is up. */
export function CardFace({ side = 0, ...face }: FaceProps & { side?: number }): ReactNode {
  const { card, cue, badge, textId } = face;
  const { renderCard } = useContext(ArtContext);
  const address = usePictures(card)[side];
  const ours = (
    <div className="mpk-face">
      {address && <Picture address={address} />}
      <TextCard {...face} />
    </div>
  );
  const theirs = side === 0 && attempt(() => renderCard?.(card));
  if (!theirs) return ours;
  return (
    <ErrorBoundary fallback={ours}>
      <div className="mpk-face" data-custom="">
        <div id={cue ? undefined : textId}>{theirs}</div>
        {badge && <span className="mpk-badge">{badge}</span>}
        {cue && (
          <div className="mpk-text" id={textId} data-cue="">
            <Cue cue={cue} />
          </div>
        )}
      </div>
    </ErrorBoundary>
  );
}
