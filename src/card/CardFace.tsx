import {
  memo,
  Suspense,
  useContext,
  type CSSProperties,
  type NamedExoticComponent,
  type ReactNode,
} from "react";
import { ErrorBoundary } from "react-error-boundary";
import { useLabels } from "../labels/context.ts";
import type { Wording } from "../labels/names.ts";
import { attempt } from "../protocol/attempt.ts";
import { toShownItem, type Item } from "../protocol/items.ts";
import { ArtContext, picturesOf } from "./art.ts";
import { HostFace } from "./HostFace.tsx";
import { Picture } from "./Picture.tsx";
import { Cue } from "./RulesText.tsx";
import { TextCard, type Form } from "./TextCard.tsx";

interface CardFaceProps {
  item: Item;
  wording: Wording;
  zone: string;
  form: Form;
  /** How many items it stands for. */
  count: number;
  /** Whether there is room for the host's picture or face. */
  withArt: boolean;
  /** Counts from the side that is up. */
  side?: number;
  hidesCost?: boolean | undefined;
  textId?: string | undefined;
  /** In rem. */
  textSize?: number | undefined;
}

/** The host's face for a card if it has one, else its picture, else its text card. */
export const CardFace: NamedExoticComponent<CardFaceProps> = memo(function CardFace(props): ReactNode {
  const { item, wording, zone, form, count, withArt, side = 0, hidesCost, textId, textSize } = props;
  const labels = useLabels();
  const art = useContext(ArtContext);
  // The members of a group have notes of their own.
  const cue = count > 1 && wording.cue ? { ...wording.cue, notes: [] } : wording.cue;
  const badge = count > 1 ? labels.times(count) : wording.mark;
  const address = withArt ? picturesOf(item.card, art)[side] : undefined;
  const ours = (
    <>
      {address && <Picture address={address} />}
      <TextCard
        card={wording.card}
        form={form}
        cue={cue}
        badge={badge}
        hidesCost={hidesCost}
        textId={textId}
      />
    </>
  );
  const theirs = withArt && side === 0 && attempt(() => art.renderCard?.(item.card, toShownItem(item, zone)));
  return (
    <div
      className="mpk-face"
      data-form={form}
      style={textSize ? ({ "--_text": `${textSize.toFixed(3)}rem` } as CSSProperties) : undefined}
    >
      {theirs ? (
        <ErrorBoundary fallback={ours}>
          <Suspense fallback={ours}>
            <HostFace id={cue ? undefined : textId}>{theirs}</HostFace>
            {badge && <span className="mpk-badge">{badge}</span>}
            {cue && (
              <div className="mpk-text" id={textId} data-cue="">
                <Cue cue={cue} />
              </div>
            )}
          </Suspense>
        </ErrorBoundary>
      ) : (
        ours
      )}
    </div>
  );
});
