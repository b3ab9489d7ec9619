import { useId, type ReactNode } from "react";
import { useBoard, useBoardState } from "../board/board.ts";
import { Source } from "./PromptHeader.tsx";

/** Asked where the engine needs to know, and nothing in the prompt tells. The source's text is all that the player has to go by. */
export function DestinationQuestion(): ReactNode {
  const { store } = useBoard();
  const strings = useBoardState((state) => state.strings);
  const chosen = useBoardState((state) => state.onTop);
  const isReadOnly = useBoardState((state) => state.isReadOnly);
  const isMissed = useBoardState(({ reminders, onTop }) => reminders > 0 && onTop === undefined);
  const id = useId();
  const { labels } = strings;
  return (
    <div className="mpk-asking">
      <Source strings={strings} />
      <div
        className="mpk-question"
        role="radiogroup"
        aria-labelledby={id}
        aria-required
        aria-invalid={isMissed || undefined}
      >
        <span id={id}>{labels.whereTo}</span>
        {[true, false].map((onTop) => (
          <label key={String(onTop)} className="mpk-choice">
            <input
              type="radio"
              name={id}
              checked={chosen === onTop}
              data-control={onTop ? "onTop" : "elsewhere"}
              aria-disabled={isReadOnly || undefined}
              onChange={() => store.chooseDestination(onTop)}
            />
            <span>{onTop ? labels.libraryTop : labels.elsewhere}</span>
          </label>
        ))}
      </div>
    </div>
  );
}
