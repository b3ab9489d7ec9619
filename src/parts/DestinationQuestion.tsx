import { useId, type ReactNode } from "react";
import { useBoard, useBoardState } from "../board/board.ts";
import { Source } from "./PromptHeader.tsx";

/** Asked where the engine needs to know, and nothing in the prompt tells. The source's text is all that the player has to go by. */
export function DestinationQuestion(): ReactNode {
  const { store } = useBoard();
  const words = useBoardState((state) => state.words);
  const chosen = useBoardState((state) => state.onTop);
  const frozen = useBoardState((state) => state.frozen);
  const isMissed = useBoardState(({ reminders, onTop }) => reminders > 0 && onTop === undefined);
  const id = useId();
  const { labels } = words;
  return (
    <div className="mpk-asking">
      <Source words={words} />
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
              aria-disabled={frozen || undefined}
              onChange={() => store.chooseDestination(onTop)}
            />
            <span>{onTop ? labels.libraryTop : labels.elsewhere}</span>
          </label>
        ))}
      </div>
    </div>
  );
}
