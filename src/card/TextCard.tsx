import type { ReactNode } from "react";
import { useLabels } from "../labels/context.ts";
import { readFace } from "../protocol/face.ts";
import type { Oracle } from "../protocol/oracle.ts";
import type { Card } from "../protocol/types.ts";
import { GLYPHS } from "./glyphs.ts";
import { plainText, spell, tokenize } from "./rules.ts";
import { Cue, RulesText } from "./RulesText.tsx";
import { drawSymbols } from "./Symbols.tsx";

/** A card with all its boxes; a wide face with its text; or the name alone, with the text for a screen reader. */
export type Form = "card" | "wide" | "name";

export interface TextCardProps {
  card: Card;
  form: Form;
  /** Shown in place of the card's own text. */
  cue?: Oracle | undefined;
  /** Beside the name: the mark of a copy, or the size of a group. */
  badge?: string | undefined;
  /** With `form="name"`, speaks the cost and does not draw it. */
  hidesCost?: boolean | undefined;
  /** The id of the text box, for a control that it describes. */
  textId?: string | undefined;
}

/** A Magic card drawn from text alone. */
export function TextCard({ card, form, cue, badge, hidesCost, textId }: TextCardProps): ReactNode {
  const labels = useLabels();
  const { name, cost, typeLine, text, stats, colors, land, doubleFaced } = readFace(card);
  const side = doubleFaced && !cue && (
    <span className="mpk-side">
      <span className="mpk-spoken">{labels.doubleFaced}</span>
      <span>{labels.frontFace}</span>
    </span>
  );
  return (
    <div
      className="mpk-card"
      data-form={form}
      data-color={colors.length > 1 ? "gold" : colors}
      data-land={land ? "" : undefined}
    >
      <div className="mpk-title" dir="auto">
        <span className="mpk-name">{name || labels.unnamed}</span>
        {badge && <span className="mpk-badge">{badge}</span>}
        {form === "name" && side}
        {cost && !hidesCost && (
          <span key={cost} className="mpk-cost">
            {drawSymbols(tokenize(cost))}
          </span>
        )}
      </div>
      {form === "card" && (
        <div className="mpk-art" aria-hidden>
          {(colors || "C").split("").map((color) => (
            <svg key={color} viewBox="0 0 24 24">
              <path d={GLYPHS[color]} />
            </svg>
          ))}
        </div>
      )}
      {form !== "name" && !cue && (typeLine || side) && (
        <div className="mpk-type" dir="auto">
          <span>{typeLine}</span>
          {side}
        </div>
      )}
      {form === "name" ? (
        <span className="mpk-spoken" id={textId}>
          {(hidesCost ? spell(cost, labels.symbol) : "") + plainText(cue, text, labels.symbol)}
        </span>
      ) : (
        <div className="mpk-text" id={textId} data-cue={cue && ""} dir="auto">
          {cue ? <Cue cue={cue} /> : <RulesText text={text} />}
        </div>
      )}
      {form !== "name" && !cue && stats && (
        <b className="mpk-stats" dir="ltr">
          {stats}
        </b>
      )}
    </div>
  );
}
