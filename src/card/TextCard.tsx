import type { ReactNode } from "react";
import { useLabels } from "../labels/context.ts";
import { readFace } from "../protocol/face.ts";
import type { Oracle } from "../protocol/oracle.ts";
import type { Card } from "../protocol/types.ts";
import { tokenize } from "./rules.ts";
import { Cue, RulesText } from "./RulesText.tsx";
import { drawSymbols } from "./Symbols.tsx";

export interface FaceProps {
  card: Card;
  /** Shown in place of the card's own text. */
  cue?: Oracle | undefined;
  /** Beside the name: the mark of a copy, or the size of a group. */
  badge?: string | undefined;
  /** The id of the text box, for a control that it describes. */
  textId?: string | undefined;
}

/** A Magic card drawn from text alone. */
export function TextCard({ card, cue, badge, textId }: FaceProps): ReactNode {
  const { unnamed } = useLabels();
  const { name, cost, typeLine, text, stats, colors, land } = readFace(card);
  return (
    <div
      className="mpk-card"
      data-color={colors.length > 1 ? "gold" : colors}
      data-land={land ? "" : undefined}
    >
      <div className="mpk-title" dir="auto">
        <span className="mpk-name">{name || unnamed}</span>
        {badge && <span className="mpk-badge">{badge}</span>}
        {cost && <span className="mpk-cost">{drawSymbols(tokenize(cost))}</span>}
      </div>
      {!cue && typeLine && (
        <div className="mpk-type" dir="auto">
          {typeLine}
        </div>
      )}
      <div className="mpk-text" id={textId} data-cue={cue && ""}>
        {cue ? <Cue cue={cue} /> : <RulesText text={text} />}
        {!cue && stats && (
          <b className="mpk-stats" dir="ltr">
            {stats}
          </b>
        )}
      </div>
    </div>
  );
}
