// Rules text and its symbols, drawn.
import type { ReactNode } from "react";
import { useLabels } from "../labels/context.ts";
import type { Oracle } from "../protocol/oracle.ts";
import { GLYPHS } from "./glyphs.ts";
import { parseRules, type Token } from "./rules.ts";

/** A hybrid symbol has two signs. These SVG transforms shrink them into its upper left and its lower right. */
const HYBRID_TRANSFORMS = ["matrix(.55 0 0 .55 1.4 1.4)", "matrix(.55 0 0 .55 9.4 9.4)"];

/** The key of the Phyrexian sign in `GLYPHS`. It is not P, because `{P}` alone is a pawprint. */
const PHYREXIAN_SIGN = "H";

/** One symbol of mana or of the rules, such as `{T}`, `{2/W}` or `{G/U/P}`. */
function GameSymbol({ parts }: { parts: string[] }): ReactNode {
  const isPhyrexian = parts.length > 1 && parts.includes("P");
  const signs = isPhyrexian ? parts.slice(0, -1) : parts;
  const [first = "", second] = signs;
  const isHybrid = second !== undefined;
  const attributes = {
    className: "mpk-symbol",
    role: "img",
    "aria-label": useLabels().symbol(parts),
    "data-color": first,
    "data-second": second,
  };
  // A number or an X has no glyph, and is plain text on a disc.
  if (!isHybrid && !GLYPHS[first]) return <span {...attributes}>{first}</span>;
  return (
    <svg {...attributes} viewBox="0 0 24 24">
      {signs.map((sign, index) => {
        const glyph = GLYPHS[isPhyrexian ? PHYREXIAN_SIGN : sign];
        const transform = isHybrid ? HYBRID_TRANSFORMS[index] : undefined;
        if (glyph) return <path key={index} d={glyph} transform={transform} />;
        return (
          <text key={index} x="5" y="21" transform={transform}>
            {sign}
          </text>
        );
      })}
    </svg>
  );
}

export function drawSymbols(tokens: readonly Token[]): ReactNode[] {
  return tokens.map((token, index) =>
    typeof token === "string" ? token : <GameSymbol key={index} parts={token.parts} />,
  );
}

/**
 * One paragraph for each line. Chrome's page translator swaps text nodes for its own, and React throws if it then
 * removes one. So each paragraph is keyed by the text, and new text replaces whole elements.
 */
export function drawRules(text: string): ReactNode[] {
  return parseRules(text).map(({ mode, loyalty, runs }, line) => (
    <p key={line + text} className="mpk-line" dir="auto" data-mode={mode || undefined}>
      {mode && "• "}
      {loyalty && <b className="mpk-loyalty">{loyalty.replace("-", "−")}</b>}
      {loyalty && ": "}
      {runs.map(({ reminder, tokens }, run) =>
        reminder ? <i key={run}>{drawSymbols(tokens)}</i> : drawSymbols(tokens),
      )}
    </p>
  ));
}

/** What the engine noted of a trigger: its targets, and what set it off. */
export function drawNotes({ targeting, notes }: Oracle, id?: string): ReactNode {
  const all = [targeting, ...notes].filter(Boolean).join(" · ");
  if (!all) return null;
  return (
    <p key={all} className="mpk-line mpk-note" id={id} dir="auto">
      {all}
    </p>
  );
}

/** A trigger's text and notes, apart from any text card. */
export function drawCue(cue: Oracle, id?: string): ReactNode {
  return (
    <div className="mpk-cue" id={id}>
      {drawRules(cue.rules)}
      {drawNotes(cue)}
    </div>
  );
}
