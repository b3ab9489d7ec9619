import type { ReactNode } from "react";
import type { Oracle } from "../protocol/oracle.ts";
import { parseRules } from "./rules.ts";
import { drawSymbols } from "./Symbols.tsx";

export function RulesText({ text }: { text: string }): ReactNode {
  return parseRules(text).map(({ mode, loyalty, runs }, line, lines) => (
    <p
      key={line}
      dir="auto"
      data-mode={mode || undefined}
      data-lead={(!mode && lines[line + 1]?.mode) || undefined}
    >
      {mode && "• "}
      {loyalty && <b className="mpk-loyalty">{loyalty.replace("-", "−")}</b>}
      {loyalty && ": "}
      {runs.map(({ reminder, tokens }, run) =>
        reminder ? <i key={run}>{drawSymbols(tokens)}</i> : drawSymbols(tokens),
      )}
    </p>
  ));
}

/** A trigger's text, with each of the engine's notes on a quiet line of its own. */
export function Cue({ cue: { rules, targeting, notes } }: { cue: Oracle }): ReactNode {
  return (
    <>
      <RulesText text={rules} />
      {[targeting, ...notes].map(
        (note, index) =>
          note && (
            <p key={index} className="mpk-note" dir="auto">
              {note}
            </p>
          ),
      )}
    </>
  );
}
