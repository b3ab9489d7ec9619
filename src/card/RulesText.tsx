import type { ReactNode } from "react";
import type { Oracle } from "../protocol/oracle.ts";
import { parseRules } from "./rules.ts";
import { drawSymbols } from "./Symbols.tsx";

/**
 * A browser's translator swaps text nodes for its own, and React throws if it then removes one. So each paragraph
 * is keyed by the text, and new text replaces whole elements.
 */
export function RulesText({ text }: { text: string }): ReactNode {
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

/** A trigger's text, and then each of the engine's notes. */
export function Cue({ cue: { rules, targeting, notes } }: { cue: Oracle }): ReactNode {
  return (
    <>
      <RulesText text={rules} />
      {[targeting, ...notes].map(
        (note, index) =>
          note && (
            <p key={index} className="mpk-line mpk-note" dir="auto">
              {note}
            </p>
          ),
      )}
    </>
  );
}
