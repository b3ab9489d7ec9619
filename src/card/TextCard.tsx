import type { ReactNode } from "react";
import type { Labels } from "../labels/defaults.ts";
import { readFace } from "../protocol/face.ts";
import type { Oracle } from "../protocol/oracle.ts";
import type { Card } from "../protocol/types.ts";
import { GLYPHS } from "./glyphs.ts";
import { plainText, spell, tokenize } from "./rules.ts";
import { drawNotes, drawRules, drawSymbols } from "./RulesText.tsx";

/**
 * A card with all its boxes; a wide tile with what fits of its text; a row with all of it; or the name alone,
 * with the text for a screen reader.
 */
export type Shape = "card" | "tile" | "list" | "name";

export interface TextCardProps {
  card: Card;
  shape: Shape;
  labels: Labels;
  /** Shown in place of the card's own text. */
  cue?: Oracle | undefined;
  /** Its text stands elsewhere, as a caption. */
  hasNoText?: boolean | undefined;
  /** Beside the name: the mark of a trigger's copy, or the size of a group. */
  badge?: string | undefined;
  /** For a name, its width in rem. The cost is drawn only where it leaves the name whole. */
  nameWidth?: number | undefined;
  /** The id of the text, for a control that it describes. A trigger's notes have this id and `-notes`. */
  textId?: string | undefined;
}

/** About how wide a letter of a name is, and a mana symbol, in rem. */
const WIDTH = { letter: 0.43, symbol: 1 };

/** A Magic card drawn from text alone. */
export function TextCard({
  card,
  shape,
  labels,
  cue,
  hasNoText,
  badge,
  nameWidth = Infinity,
  textId,
}: TextCardProps): ReactNode {
  const { name, cost, typeLine, text, stats, colors, land, doubleFaced, transformed } = readFace(card);
  const symbols = cue ? [] : tokenize(cost);
  const isName = shape === "name";
  const hasCost =
    !isName || (name.length + (badge ? 5 : 0)) * WIDTH.letter + symbols.length * WIDTH.symbol + 1 < nameWidth;
  const hasType = (shape === "card" || shape === "list") && !cue;
  const side = doubleFaced && !cue && (
    <span className="mpk-side">
      <span className="mpk-spoken">{labels.doubleFaced}</span>
      {!transformed && <span>{labels.frontFace}</span>}
    </span>
  );
  return (
    <div
      className="mpk-card"
      data-color={colors.length > 1 ? "gold" : colors}
      data-land={land ? "" : undefined}
    >
      <div className="mpk-print">
        <div className="mpk-title" dir="auto">
          <span className="mpk-name">{name || labels.unnamed}</span>
          {badge && <span className="mpk-badge">{badge}</span>}
          {!hasType && side}
          {hasCost && symbols.length > 0 && (
            <span key={cost} className="mpk-cost">
              {drawSymbols(symbols)}
            </span>
          )}
          {cue && shape === "list" && drawNotes(cue, textId && `${textId}-notes`)}
        </div>
        {shape === "card" && (
          <div className="mpk-art" aria-hidden>
            {Array.from(colors || "C", (color) => (
              <svg key={color} viewBox="0 0 24 24">
                <path d={GLYPHS[color]} />
              </svg>
            ))}
          </div>
        )}
        {hasType && (typeLine || side) && (
          <div className="mpk-type" dir="auto">
            <span>{typeLine}</span>
            {side}
          </div>
        )}
        {isName ? (
          <span className="mpk-spoken" id={textId}>
            {(hasCost ? "" : spell(cost, labels.symbol)) + plainText(cue, text, labels.symbol)}
          </span>
        ) : (
          !hasNoText && (
            <div className="mpk-text" id={textId} data-cue={cue && ""} dir="auto">
              {shape === "tile" && !text && <p className="mpk-line mpk-note">{typeLine}</p>}
              {drawRules(cue?.rules ?? text)}
              {cue && shape !== "list" && drawNotes(cue)}
            </div>
          )
        )}
      </div>
      {!isName && !cue && stats && (
        <b className="mpk-stats" dir="ltr">
          {stats}
        </b>
      )}
    </div>
  );
}
