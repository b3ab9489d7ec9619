import { memo, type NamedExoticComponent, type ReactNode } from "react";
import { useBoardState } from "../board/board.ts";
import { endLabelId, endLabelPlace, moveAllForm, showsName } from "./binText.ts";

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
const ENDS = ["first", "last"] as const;

/** A bin's name, its count, and what the ends of its pile mean. */
export const BinHeading: NamedExoticComponent<BinHeadingProps> = memo(function BinHeading({
  binId,
  pile,
  count,
  overflows,
}): ReactNode {
  const { labels, pileNames } = useBoardState((state) => state.strings);
  const hasName = useBoardState((state) => showsName(state, pile));
  const hasManyItems = useBoardState((state) => state.question.items.length > MOST_COUNTED_BY_EYE);
  const hasEndLabel = useBoardState((state) => endLabelPlace(state, pile) === "heading");
  // Move all lies over the heading, which leaves room for it.
  const moveAll = useBoardState((state) => moveAllForm(state, pile));

  const { name, ends } = pileNames[pile] ?? {};
  const hasCount = (hasName && hasManyItems) || (overflows && count > 0);
  // At most one end is labelled on screen, but a screen reader hears of both.
  const spokenEnds = ends && count > 1 ? ENDS.filter((end) => end !== ends.shown) : [];
  return (
    <div className="mpk-bin-head" data-beside={moveAll}>
      {hasName && <h3 className="mpk-bin-name">{name}</h3>}
      {hasCount && <span className="mpk-count">{labels.count(count)}</span>}
      {hasEndLabel && (
        <p className="mpk-end" id={endLabelId(binId, "first")} data-part="end" data-end="first">
          {ends?.first}
        </p>
      )}
      {spokenEnds.map((end) => (
        <p key={end} className="mpk-spoken" id={endLabelId(binId, end)}>
          {ends?.[end]}
        </p>
      ))}
    </div>
  );
});
