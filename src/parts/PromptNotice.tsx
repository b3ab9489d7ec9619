import { memo, useEffect, useState, type NamedExoticComponent, type ReactNode } from "react";
import { useBoard, useBoardState } from "../board/board.ts";
import { answerAgain, putBack } from "../board/commands.ts";
import { windowOf } from "../board/dom.ts";
import { swallow } from "../board/repeats.ts";
import { COUNTDOWN_MS } from "../decision/state.ts";
import { Button } from "./Button.tsx";
import { describeFailure, hintOf, isAnswerHeldUp, newsOf } from "./noticeText.ts";

/** Long enough for a screen reader to have found a new live region. */
const SAY_AGAIN_AFTER_MS = 100;
/** The header is in view if this much of it is. */
const HEADER_IN_VIEW_RATIO = 0.9;

/**
 * A screen reader does not speak text that arrives together with its live region. So if a prompt opens with news, this
 * turns true a moment later, and the text is put in anew.
 */
function useIsFirstNewsRepeated(): boolean {
  const board = useBoard();
  const [isRepeated, setRepeated] = useState(false);
  useEffect(() => {
    if (!newsOf(board.get())) return undefined;
    const timer = setTimeout(() => setRepeated(true), SAY_AGAIN_AFTER_MS);
    return () => clearTimeout(timer);
  }, [board]);
  return isRepeated;
}

/**
 * In a narrow prompt the notice lies over the header. This tells whether the page has scrolled that out of view, while
 * the notice has something that the player must see.
 */
function useIsHeaderAway(isUrgent: boolean): boolean {
  const { root } = useBoard();
  const [isAway, setAway] = useState(false);
  useEffect(() => {
    const header = root.element?.querySelector(":scope > .mpk-header");
    if (!isUrgent || !header) return undefined;
    const Observer = windowOf(header).IntersectionObserver;
    // jsdom has none.
    if (!Observer) return undefined;
    const observer = new Observer(
      (entries) => setAway((entries.at(-1)?.intersectionRatio ?? 1) < HEADER_IN_VIEW_RATIO),
      { threshold: HEADER_IN_VIEW_RATIO },
    );
    observer.observe(header);
    return () => observer.disconnect();
  }, [root, isUrgent]);
  return isUrgent && isAway;
}

function AlwaysCheckbox(): ReactNode {
  const { store, presses } = useBoard();
  const isChecked = useBoardState((state) => state.always);
  // A standing order can still be cleared when the prompt is read-only, but not made.
  const isOff = useBoardState((state) => state.isArming || (state.isReadOnly && !state.always));
  const label = useBoardState(({ strings }) => strings.labels.always);
  return (
    <label
      className="mpk-choice"
      onClickCapture={(click) => {
        if (!presses.mayAnswer(click.nativeEvent)) swallow(click);
      }}
    >
      <input
        type="checkbox"
        checked={isChecked}
        data-control="always"
        aria-disabled={isOff || undefined}
        onChange={({ target }) => store.setAlways(target.checked)}
      />
      <span>{label}</span>
    </label>
  );
}

/** The buttons that belong to what the notice says. */
function NoticeButtons(): ReactNode {
  const board = useBoard();
  const labels = useBoardState(({ strings }) => strings.labels);
  const isHolding = useBoardState(({ table }) => table.held !== undefined);
  const isCountingDown = useBoardState((state) => newsOf(state)?.topic === "countdown");
  const isOverdue = useBoardState(({ submission }) => submission.phase === "overdue");
  const disabled = useBoardState((state) => state.disabled);
  return (
    <>
      {isHolding && (
        <Button control="cancel" onPress={() => putBack(board)}>
          {labels.cancel}
        </Button>
      )}
      {isCountingDown && (
        <Button control="stop" onPress={board.store.stop}>
          {labels.stop}
        </Button>
      )}
      {isOverdue && (
        <Button control="again" off={disabled} onPress={() => answerAgain(board)}>
          {labels.answerAgain}
        </Button>
      )}
    </>
  );
}

function Notice(): ReactNode {
  const labels = useBoardState(({ strings }) => strings.labels);
  const failure = useBoardState(({ submission }) => submission.failure);
  const topic = useBoardState((state) => newsOf(state)?.topic);
  const news = useBoardState((state) => newsOf(state)?.text);
  const hint = useBoardState(hintOf);
  const countdown = useBoardState((state) => state.countdown);
  const reminders = useBoardState((state) => state.reminders);
  const offersAlways = useBoardState(
    ({ hasMemory, question }) => hasMemory && question.subject === "triggers",
  );
  const hasMinimum = useBoardState(({ question }) => question.rules.some(({ min }) => min > 0));
  const isRepeated = useIsFirstNewsRepeated();
  const isHeaderAway = useIsHeaderAway(useBoardState(isAnswerHeldUp));

  // A new key makes a new element, which a screen reader speaks even if its words are the same.
  const newsKey = `${isRepeated} ${reminders} ${news}`;
  // What is missing has a line of its own, so that a player who has not begun can read the instruction too.
  const isOnlyMissing = topic === "missing" && !failure && !hint;
  const coversHeader = Boolean(failure ?? news ?? hint) && !isOnlyMissing;
  // A long failure scrolls, and the keyboard needs a tab stop to scroll it.
  const scrollProps = failure ? { tabIndex: 0 } : {};
  return (
    <div
      className="mpk-notice"
      data-notice={failure ? "error" : topic}
      data-has-minimum={hasMinimum ? "" : undefined}
      data-header-away={isHeaderAway ? "" : undefined}
    >
      <div
        className="mpk-news"
        data-speaks={coversHeader ? "" : undefined}
        data-own-line={isOnlyMissing ? "" : undefined}
      >
        <div className="mpk-message" {...scrollProps}>
          {failure && (
            <p key={failure.count} className="mpk-line" role="alert">
              {describeFailure(failure, labels)}
            </p>
          )}
          <p className="mpk-line" aria-live="polite">
            {news && <span key={newsKey}>{news}</span>}
            {topic === "countdown" && (
              <span key={`${newsKey} escape`} className="mpk-spoken">
                {` ${labels.countdownKey}`}
              </span>
            )}
          </p>
          {hint && <p className="mpk-line mpk-hint">{hint}</p>}
          {topic === "countdown" && <progress aria-hidden max={COUNTDOWN_MS} value={countdown} />}
        </div>
        <NoticeButtons />
      </div>
      {offersAlways && <AlwaysCheckbox />}
    </div>
  );
}

/** The one line for all that the player should know, with the buttons that belong to it. */
export const PromptNotice: NamedExoticComponent = memo(function PromptNotice(): ReactNode {
  return <Notice key={useBoard().id} />;
});
