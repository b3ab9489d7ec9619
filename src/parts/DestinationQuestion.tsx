import { useId, type ReactNode } from "react";
import { useLabels } from "../labels/context.ts";
import { Choice } from "./Choice.tsx";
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
        <Choice
          key={String(onTop)}
          type="radio"
          name={id}
          control={onTop ? "onTop" : "elsewhere"}
          checked={state.onTop === onTop}
          off={frozen}
          inputRef={onTop ? elements.ref("question") : undefined}
          onChoose={() => store.chooseDestination(onTop)}
        >
          {onTop ? labels.libraryTop : labels.elsewhere}
        </Choice>
      ))}
    </div>
  );
}
