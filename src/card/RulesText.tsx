// Rules text and its symbols, drawn.
import type { ReactNode } from "react";
import { useLabels } from "../labels/context.ts";
import type { Oracle } from "../protocol/oracle.ts";
import { GLYPHS } from "./glyphs.ts";
import { parseRules, type Token } from "./rules.ts";

const HALVES = ["matrix(.55 0 0 .55 1.4 1.4)", "matrix(.55 0 0 .55 9.4 9.4)"];

function GameSymbol({ parts }: { parts: string[] }): ReactNode {
  // Alone, P is a pawprint. After a colour it makes that mana Phyrexian, whose sign alone is H.
  const phyrexian = parts.length > 1 && parts.includes("P");
  const halves = phyrexian ? parts.slice(0, -1) : parts;
  const [first = "", second] = halves;
  const shared = {
    className: "mpk-symbol",
    role: "img",
    "aria-label": useLabels().symbol(parts),
    "data-color": first,
    "data-second": second,
  };
  if (!second && !GLYPHS[first]) return <span {...shared}>{first}</span>;
  return (
    <svg {...shared} viewBox="0 0 24 24">
      {halves.map((half, index) => {
        const glyph = GLYPHS[phyrexian ? "H" : half];
        const transform = second && HALVES[index];
        return glyph ? (
          <path key={index} d={glyph} transform={transform} />
        ) : (
          <text key={index} x="5" y="21" transform={transform}>
            {half}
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
 * A browser's translator swaps text nodes for its own, and React throws if it then removes one. So each paragraph
 * is keyed by the text, and new text replaces whole elements.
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
  return (
    all && (
      <p key={all} className="mpk-line mpk-note" id={id} dir="auto">
        {all}
      </p>
    )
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
