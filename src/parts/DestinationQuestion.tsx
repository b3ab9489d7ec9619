import { useId, type ReactNode } from "react";
import { useBoard, useBoardState } from "../board/board.ts";
import { Source } from "./PromptHeader.tsx";

/**
 * Asks the player whether the cards go on top of the library. Some engines need to know that, and the prompt does not
 * always say. The source card's text is shown with it, since that is all the player has to go by.
 */
export function DestinationQuestion(): ReactNode {
  const { store } = useBoard();
  const strings = useBoardState((state) => state.strings);
  const chosenOnTop = useBoardState((state) => state.onTop);
  const isReadOnly = useBoardState((state) => state.isReadOnly);
  // The player has pressed Confirm without choosing.
  const isMissing = useBoardState(({ reminders, onTop }) => reminders > 0 && onTop === undefined);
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
        aria-invalid={isMissing || undefined}
      >
        <span id={id}>{labels.whereTo}</span>
        {[true, false].map((onTop) => (
          <label key={String(onTop)} className="mpk-choice">
            <input
              type="radio"
              name={id}
              checked={chosenOnTop === onTop}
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
