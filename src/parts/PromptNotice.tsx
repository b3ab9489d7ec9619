import { useEffect, useState, type ReactNode } from "react";
import { COUNTDOWN } from "../decision/state.ts";
import type { Failure } from "../decision/submission.ts";
import { placeOf, putBack } from "../input/commands.ts";
import { useLabels } from "../labels/context.ts";
import type { Labels } from "../labels/defaults.ts";
import { locate, sameOrder } from "../model/piles.ts";
import { Button } from "./Button.tsx";
import { Choice } from "./Choice.tsx";
import { useMoment, useView, type Moment, type View } from "./context.ts";

export function describeFailure({ message, code, count }: Failure, labels: Labels): string {
  return `${labels.rejected(message || code)}${count > 1 ? ` ${labels.failures(count)}` : ""}`;
}

/** What is true of the answer. It is spoken when it changes. */
function newsOf(
  { state, asks, objection }: Moment,
  labels: Labels,
): [kind: string, text: string] | undefined {
  const { submission, recalled, table, countdown, reminders, onTop } = state;
  if (submission.phase !== "open") return ["sent", labels.sent];
  if (asks && reminders > 0 && onTop === undefined) return ["reminder", labels.chooseFirst];
  if (objection) return ["objection", objection];
  if (submission.failure || table.held || table.picks) return undefined;
  if (countdown !== undefined) return ["countdown", labels.countdown];
  if (!recalled || !sameOrder(recalled.piles, table.piles)) return undefined;
  const { remembered: same, rememberedKinds: kinds, partlyRemembered: partly } = labels;
  return ["remembered", { same, kinds, partly }[recalled.match]];
}

/** What the player is in the middle of. Each move is announced already, so this is only shown. */
function hintOf(
  { state, grouping, frozen }: Moment,
  { names, inputs }: View,
  labels: Labels,
): string | undefined {
  const { held, picks, piles, placed } = state.table;
  if (frozen) return undefined;
  if (held)
    return `${labels.holding(names.row(placeOf(inputs, held.key)?.row ?? [held.key]))} ${labels.holdHint}`;
  if (!picks)
    return grouping === "reorders" && (placed.length > 0 || state.recalled)
      ? labels.groupingReorders
      : undefined;
  const picked = picks.map((key, index) =>
    labels.ranked(labels.rank(index + 1, index + 1), names.row(locate(piles, key)!.row)),
  );
  return picked.join("\u2002") || labels.pickHint;
}

/** The one line for all that the player should know, with the buttons that belong to it. */
export function PromptNotice(): ReactNode {
  const labels = useLabels();
  const view = useView();
  const moment = useMoment();
  const { identity, state, disabled, frozen, hasMemory } = moment;
  const { store, focus } = view.inputs;
  const { phase, failure } = state.submission;
  const [kind, news] = newsOf(moment, labels) ?? [];
  const hint = !kind || kind === "remembered" ? hintOf(moment, view, labels) : undefined;

  // Text that arrives with its live region is not spoken, so a prompt's first notice is put in again.
  const [repeatedFor, setRepeatedFor] = useState<unknown>();
  const opensWithNews = state.recalled !== undefined;
  useEffect(() => {
    if (!opensWithNews) return undefined;
    const timer = setTimeout(() => setRepeatedFor(store), 100);
    return () => clearTimeout(timer);
  }, [opensWithNews, store]);

  function answerAgain(): void {
    store.report({ type: "answerAgain" });
    focus.send(store, "confirm");
  }

  return (
    <div key={identity} className="mpk-notice" data-notice={failure ? "error" : kind}>
      {/* oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- A long error scrolls, also by keyboard. */}
      <div className="mpk-message" tabIndex={failure && 0} data-picks={state.table.picks && ""}>
        {failure && (
          <p key={failure.count} className="mpk-line" role="alert">
            {describeFailure(failure, labels)}
          </p>
        )}
        <p className="mpk-line" aria-live="polite">
          {news && <span key={`${repeatedFor === store} ${state.reminders}`}>{news}</span>}
        </p>
        {hint && <p className="mpk-line mpk-hint">{hint}</p>}
        {kind === "countdown" && <progress aria-hidden max={COUNTDOWN} value={state.countdown} />}
      </div>
      {state.table.held && (
        <Button control="cancel" onPress={() => putBack(view.inputs)}>
          {labels.cancel}
        </Button>
      )}
      {kind === "countdown" && (
        <Button control="stop" onPress={store.stop}>
          {labels.stop}
        </Button>
      )}
      {phase === "overdue" && (
        <Button control="again" off={disabled} onPress={answerAgain}>
          {labels.answerAgain}
        </Button>
      )}
      {hasMemory && view.question.subject === "triggers" && (
        <Choice
          type="checkbox"
          control="always"
          checked={state.always}
          off={frozen && !state.always}
          onChoose={store.setAlways}
        >
          {labels.always}
        </Choice>
      )}
    </div>
  );
}
