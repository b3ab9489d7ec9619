import { memo, useEffect, useState, type NamedExoticComponent, type ReactNode } from "react";
import { useBoard, useBoardState, type BoardState } from "../board/board.ts";
import { answerAgain, putBack } from "../board/commands.ts";
import { swallow } from "../board/presses.ts";
import { COUNTDOWN } from "../decision/state.ts";
import type { Failure } from "../decision/submission.ts";
import type { Labels } from "../labels/defaults.ts";
import { groupingOf, hasLikeRowsApart } from "../model/groups.ts";
import { locate, sameOrder } from "../model/piles.ts";
import { Button } from "./Button.tsx";

export function describeFailure({ message, code, count }: Failure, labels: Labels): string {
  return `${labels.rejected(message || code)}${count > 1 ? ` ${labels.failures(count)}` : ""}`;
}

/** What is true of the answer. It is spoken when it changes. */
function newsOf(state: BoardState): [topic?: string, text?: string] {
  const { submission, recalled, table, countdown, reminders, onTop, asksDestination, objection } = state;
  const { labels } = state.strings;
  if (submission.phase !== "open") return ["sent", labels.sent];
  if (asksDestination && reminders > 0 && onTop === undefined) return ["reminder", labels.chooseFirst];
  if (objection) return ["objection", objection];
  if (submission.failure || table.held || table.picks) return [];
  if (countdown !== undefined) return ["countdown", labels.countdown];
  if (!recalled || !sameOrder(recalled.piles, table.piles)) return [];
  const { remembered: same, rememberedKinds: kinds, partlyRemembered: partly } = labels;
  return ["remembered", { same, kinds, partly }[recalled.match]];
}

/** What the player is in the middle of. Each move is announced already, so this is only shown. */
function hintOf({
  table,
  question,
  recalled,
  isReadOnly,
  strings: { labels, names },
}: BoardState): string | undefined {
  const { held, picks, piles, placed, last } = table;
  if (isReadOnly) return undefined;
  if (held)
    return `${labels.holding(names.row(locate(piles, held.key)?.row ?? [held.key]))} ${labels.holdHint}`;
  if (picks) return labels.pickHint;
  if (last?.play.type === "group" && hasLikeRowsApart(piles, question.items)) return labels.keptApart;
  const isWorthAWord = placed.length > 0 || recalled;
  return isWorthAWord && groupingOf(question, table) === "reorders" ? labels.groupingReorders : undefined;
}

function Always(): ReactNode {
  const { store, presses } = useBoard();
  const always = useBoardState((state) => state.always);
  const isOff = useBoardState((state) => state.arming || (state.isReadOnly && !state.always));
  const label = useBoardState(({ strings }) => strings.labels.always);
  return (
    <label
      className="mpk-choice"
      onClickCapture={(click) => presses.mayAnswer(click.nativeEvent) || swallow(click)}
    >
      <input
        type="checkbox"
        checked={always}
        data-control="always"
        aria-disabled={isOff || undefined}
        onChange={({ target }) => store.setAlways(target.checked)}
      />
      <span>{label}</span>
    </label>
  );
}

function Notice(): ReactNode {
  const board = useBoard();
  const labels = useBoardState(({ strings }) => strings.labels);
  const { phase, failure } = useBoardState((state) => state.submission);
  const topic = useBoardState((state) => newsOf(state)[0]);
  const news = useBoardState((state) => newsOf(state)[1]);
  const hint = useBoardState((state) => (topic && topic !== "remembered" ? undefined : hintOf(state)));
  const countdown = useBoardState((state) => state.countdown);
  const reminders = useBoardState((state) => state.reminders);
  const isHolding = useBoardState(({ table }) => table.held !== undefined);
  const disabled = useBoardState((state) => state.disabled);
  const remembers = useBoardState(({ hasMemory, question }) => hasMemory && question.subject === "triggers");

  // Text that arrives with its live region is not spoken, so a prompt's first notice is put in again.
  const [isRepeated, setRepeated] = useState(false);
  useEffect(() => {
    if (!board.get().recalled && !board.get().objection) return undefined;
    const timer = setTimeout(() => setRepeated(true), 100);
    return () => clearTimeout(timer);
  }, [board]);

  return (
    <div className="mpk-notice" data-notice={failure ? "error" : topic}>
      <div className="mpk-news" data-speaks={failure || news || hint ? "" : undefined}>
        {/* oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- A long error scrolls, also by keyboard. */}
        <div className="mpk-message" tabIndex={failure && 0}>
          {failure && (
            <p key={failure.count} className="mpk-line" role="alert">
              {describeFailure(failure, labels)}
            </p>
          )}
          <p className="mpk-line" aria-live="polite">
            {news && <span key={`${isRepeated} ${reminders} ${news}`}>{news}</span>}
          </p>
          {hint && <p className="mpk-line mpk-hint">{hint}</p>}
          {topic === "countdown" && <progress aria-hidden max={COUNTDOWN} value={countdown} />}
        </div>
        {isHolding && (
          <Button control="cancel" onPress={() => putBack(board)}>
            {labels.cancel}
          </Button>
        )}
        {topic === "countdown" && (
          <Button control="stop" onPress={board.store.stop}>
            {labels.stop}
          </Button>
        )}
        {phase === "overdue" && (
          <Button control="again" off={disabled} onPress={() => answerAgain(board)}>
            {labels.answerAgain}
          </Button>
        )}
      </div>
      {remembers && <Always />}
    </div>
  );
}

/** The one line for all that the player should know, with the buttons that belong to it. */
export const PromptNotice: NamedExoticComponent = memo(function PromptNotice(): ReactNode {
  return <Notice key={useBoard().id} />;
});
