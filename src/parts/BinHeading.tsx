import { memo, type NamedExoticComponent, type ReactNode } from "react";
import { useBoardState } from "../board/board.ts";
import { ruleOf } from "../model/rules.ts";
import { endLabelId, endLabelPlace, filledId, headingOf, moveAllStyle, spokenEnds } from "./binText.ts";

interface BinHeadingProps {
  /** The start of the ids in the bin. */
  binId: string;
  /** The index of the bin's pile. */
  pile: number;
  /** How many items the pile has. */
  count: number;
  /** Whether the bin must be scrolled to show them all. */
  overflows: boolean;
}

/** A player sees at a glance how many cards there are, up to this many, if all are in view. */
const MOST_COUNTED_BY_EYE = 7;

/** A bin's name, its count, and what the ends of its pile mean. */
export const BinHeading: NamedExoticComponent<BinHeadingProps> = memo(function BinHeading({
  binId,
  pile,
  count,
  overflows,
}): ReactNode {
  const { labels, pileNames } = useBoardState((state) => state.strings);
  const heading = useBoardState((state) => headingOf(state, pile));
  const hasManyItems = useBoardState((state) => state.question.items.length > MOST_COUNTED_BY_EYE);
  const hasEndLabel = useBoardState((state) => endLabelPlace(state, pile) === "heading");
  // Move all lies over the heading, which leaves room for it.
  const moveAll = useBoardState((state) => moveAllStyle(state, pile));
  const max = useBoardState(({ question }) => ruleOf(question, pile).max);

  const { name = "", ends } = pileNames[pile] ?? {};
  const hasName = heading !== undefined;
  const hasMax = max < Infinity;
  const hasCount = (hasName && hasManyItems) || (overflows && count > 0);
  return (
    <div className="mpk-bin-head" data-move-all={moveAll} data-limited={hasMax ? "" : undefined}>
      {hasName && <h3 className="mpk-bin-name">{heading}</h3>}
      {hasMax && (
        <>
          <span
            className="mpk-count"
            data-part="count"
            data-full={count === max ? "" : undefined}
            aria-hidden
          >
            {labels.countOf(count, max)}
          </span>
          <span className="mpk-spoken" id={filledId(binId)}>
            {labels.filled(name, count, max)}
          </span>
        </>
      )}
      {hasCount && !hasMax && <span className="mpk-count">{labels.count(count)}</span>}
      {hasEndLabel && (
        <p className="mpk-end" id={endLabelId(binId, "first")} data-part="end" data-end="first">
          {ends?.first}
        </p>
      )}
      {spokenEnds(ends, count).map((end) => (
        <p key={end} className="mpk-spoken" id={endLabelId(binId, end)}>
          {ends?.[end]}
        </p>
      ))}
    </div>
  );
});
