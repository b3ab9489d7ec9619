import { useId, type ReactNode } from "react";
import { useLabels } from "../labels/context.ts";
import { useMoment, useView } from "./context.ts";

/** Asked where the engine needs to know, and nothing in the prompt tells. */
export function DestinationQuestion(): ReactNode {
  const labels = useLabels();
  const { store, elements } = useView().inputs;
  const { state, frozen } = useMoment();
  const id = useId();
  const missed = state.reminders > 0 && state.onTop === undefined;
  return (
    <div
      className="mpk-question"
      role="radiogroup"
      aria-labelledby={id}
      aria-required
      aria-invalid={missed || undefined}
    >
      <span id={id}>{labels.whereTo}</span>
      {[true, false].map((onTop) => (
        <label key={String(onTop)} className="mpk-choice">
          <input
            ref={onTop ? elements.ref("question") : undefined}
            type="radio"
            name={id}
            data-control={onTop ? "onTop" : "elsewhere"}
            checked={state.onTop === onTop}
            aria-disabled={frozen || undefined}
            onChange={() => store.chooseDestination(onTop)}
          />
          <span>{onTop ? labels.libraryTop : labels.elsewhere}</span>
        </label>
      ))}
    </div>
  );
}
