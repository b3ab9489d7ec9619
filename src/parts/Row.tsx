// One card or group in a bin: its rank, and near the view also its face and buttons.
import { memo, useState, type NamedExoticComponent, type ReactNode } from "react";
import { plainText } from "../card/rules.ts";
import { descriptionIds } from "../card/TextCard.tsx";
import { Members } from "./Members.tsx";
import { RowBody } from "./RowBody.tsx";
import type { ButtonsProps } from "./RowButtons.tsx";

/** A row renders only when one of these changes, so all but `row` and `shared` are plain values. */
export interface RowProps extends ButtonsProps {
  /** The id to give its text. */
  textId: string;
  /** If no other bin can take it, the id of the words that say so. */
  staysId: string | undefined;
  /** Whether it glows, because it can be sent to another bin now, while some of its neighbours never can. */
  standsOutAsSendable: boolean;
  /** The rank of its first item. In a drag, it is the rank that a drop would give it. */
  firstRank: number;
  /** The rank of its last item, which differs only for a group. */
  lastRank: number;
  /** Whether it is in or near the view. Far from it, a row is only its rank and plain text, for a screen reader. */
  isNear: boolean;
  /** Whether its look is open. */
  isLooked: boolean;
  /** Whether the player has picked it up. */
  isHeld: boolean;
  /** Whether the player has picked it, while picking in order. */
  isPicked: boolean;
  /** The name of the row that is held, in any bin. It is not in `shared`, since only the rank needs it. */
  heldName: string | undefined;
  /** While picking in order, the rank that the next pick gets. Only the rank needs this too. */
  nextPick: number | undefined;
  /** Its CSS `grid-area`, if a hole comes before it. */
  gridArea: string | undefined;
  /** If it is being dragged, whether its gap is in this bin or in another. */
  dragged: "here" | "away" | undefined;
  /** Its CSS `translate`, if it has slid aside for a dragged card. */
  slide: string | undefined;
}

/** Says what a press on the rank would do. */
function rankAction({ row, shared, isHeld, isPicked, heldName, nextPick }: RowProps): string {
  const { labels, names } = shared.strings;
  const name = names.row(row);
  if (isHeld) return labels.putDown(name);
  if (isPicked) return labels.picked(name);
  if (nextPick !== undefined) return labels.pickAs(name, labels.rank(nextPick, nextPick));
  if (heldName !== undefined) return labels.placeAt(heldName, name);
  return labels.pickUp(name);
}

/** While the player picks in order, a row has no number until it is picked. */
function awaitsPick({ nextPick, isPicked }: RowProps): boolean {
  return nextPick !== undefined && !isPicked;
}

/** The ids of why the card cannot leave, and of what its face says besides its name. */
function describedBy({ row, shared, textId, staysId }: RowProps, hasFace: boolean): string | undefined {
  if (!hasFace) return staysId;
  const traits = shared.strings.names.traits(row) !== "";
  const cue = shared.question.items[row[0]]?.cue !== undefined;
  const faceIds = descriptionIds(textId, { traits, cue });
  return staysId ? `${staysId} ${faceIds}` : faceIds;
}

/** The row's number, which is also its handle. The bin handles its clicks. */
function drawRank(props: RowProps, hasFace: boolean): ReactNode {
  const { strings, question, hasRanks, isReadOnly, isSpectator } = props.shared;
  const rank = hasRanks ? strings.labels.rank(props.firstRank, props.lastRank) : undefined;
  // A number says nothing in a prompt of one card.
  const showsNumber = hasRanks && question.items.length > 1;
  // The stylesheet draws an `:empty` rank as one that awaits a pick. This hidden span keeps a rank with no number from
  // being empty.
  const noNumber = (
    <span className="mpk-no-number" hidden>
      {rank}
    </span>
  );
  const number = showsNumber ? rank : noNumber;
  if (isSpectator) {
    return (
      <span className="mpk-rank" data-part="rank">
        {number}
      </span>
    );
  }
  const action = rankAction(props);
  return (
    <button
      type="button"
      className="mpk-rank"
      data-part="rank"
      data-control="grip"
      aria-label={rank ? strings.labels.ranked(rank, action) : action}
      aria-describedby={describedBy(props, hasFace)}
      aria-disabled={isReadOnly ? true : undefined}
      tabIndex={props.tabIndex}
    >
      {awaitsPick(props) ? "" : number}
    </button>
  );
}

function asPlainText({ row, shared }: RowProps): string {
  const { names, labels } = shared.strings;
  const { name, cue, text } = names.item(row[0]);
  const sentences = [names.traits(row), plainText(cue, text, labels.symbol)].filter(Boolean);
  return `${name}: ${sentences.join(". ")}`;
}

/** A row that is as tall as its text keeps its face once it has had one, so that its height does not change again. */
function useHasFace({ isNear, shared }: RowProps): boolean {
  const [wasNear, setWasNear] = useState(isNear);
  if (isNear && !wasNear) setWasNear(true);
  return shared.bin.grid ? isNear : isNear || wasNear;
}

export const Row: NamedExoticComponent<RowProps> = memo(function Row(props): ReactNode {
  const { row, shared, firstRank, gridArea, slide } = props;
  const hasFace = useHasFace(props);
  const [key] = row;
  const isGroup = row.length > 1;
  return (
    <li
      className="mpk-row"
      style={gridArea || slide ? { gridArea, translate: slide } : undefined}
      data-key={key}
      data-item-id={isGroup ? undefined : shared.question.items[key]?.id}
      data-card={shared.strings.names.row(row)}
      data-group={isGroup ? "" : undefined}
      data-stays={props.staysId ? "" : undefined}
      data-sendable={props.standsOutAsSendable ? "" : undefined}
      data-held={props.isHeld ? "" : undefined}
      data-picked={props.isPicked ? "" : undefined}
      data-looked={props.isLooked ? "" : undefined}
      data-dragged={props.dragged}
      data-first={firstRank === 1 && !awaitsPick(props) ? "" : undefined}
      data-far={hasFace ? undefined : ""}
    >
      {drawRank(props, hasFace)}
      {hasFace ? (
        <RowBody
          row={row}
          shared={shared}
          textId={props.textId}
          firstMemberRank={isGroup ? firstRank : undefined}
          isFirst={props.isFirst}
          isLast={props.isLast}
          isLooked={props.isLooked}
          tabIndex={props.tabIndex}
        />
      ) : (
        <span>{asPlainText(props)}</span>
      )}
      {isGroup && !hasFace && <Members row={row} shared={shared} />}
    </li>
  );
});
