import type { ReactNode } from "react";
import { useBoardState } from "../board/board.ts";
import { announce } from "../labels/announce.ts";

/** Tells a screen reader of each play. */
export function Announcer(): ReactNode {
  const table = useBoardState((state) => state.table);
  const question = useBoardState((state) => state.question);
  const strings = useBoardState((state) => state.strings);
  return (
    <div className="mpk-spoken" role="status" aria-live="polite">
      {/* Each play gets a new node, so that the same words are spoken again. */}
      <span key={table.last?.playCount}>{announce({ table, question, strings })}</span>
    </div>
  );
}
