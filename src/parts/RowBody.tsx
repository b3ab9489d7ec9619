import { memo, useState, type NamedExoticComponent, type ReactNode } from "react";
import { flushSync } from "react-dom";
import { useBoard, useBoardState, type BoardState } from "../board/board.ts";
import { rowElement } from "../board/dom.ts";
import type { Row } from "../model/piles.ts";
import { readOtherFace } from "../protocol/face.ts";
import { Button } from "./Button.tsx";
import { Members } from "./Members.tsx";
import { RowButtons, type ButtonsProps } from "./RowButtons.tsx";
import { RowFace } from "./RowFace.tsx";
import type { SharedByRows } from "./useSharedByRows.ts";

interface RowBodyProps extends ButtonsProps {
  /** The id to give the face's text, which describes the row's rank. */
  textId: string;
  /** For a group, the rank of its first item. A single item has none here, so that a new rank does not render it. */
  firstMemberRank: number | undefined;
  /** Whether the row's look is open. */
  isLooked: boolean;
}

/** Whether the row's own face may leave out some of its words. */
function mayHideText(row: Row, { bin, strings }: SharedByRows): boolean {
  const { text, cue, card } = strings.names.item(row[0]);
  // Only the look can turn a double-faced card.
  if (readOtherFace(card) !== undefined) return true;
  // A row of a list shows all its text, but a trigger's shows the trigger in place of the card's rules.
  if (bin.form === "list") return cue !== undefined && text !== "";
  return row.length > 1 || text !== "" || cue !== undefined;
}

/** Whether every row gets a `Look at`: the host has something of its own to show, or a spectator needs a button to focus. */
function offersEveryLook({ art, onLook, isSpectator }: BoardState): boolean {
  return isSpectator || Boolean(onLook ?? art.cardImage ?? art.renderCard);
}

/** All of a row but its rank: its face, its buttons, and a group's items. */
export const RowBody: NamedExoticComponent<RowBodyProps> = memo(function RowBody(props): ReactNode {
  const { row, shared, textId, firstMemberRank, tabIndex } = props;
  const { pile, bin, strings } = shared;
  const board = useBoard();
  const [areDetailsOpen, setDetailsOpen] = useState(false);
  const hasLookButton = useBoardState(offersEveryLook) || mayHideText(row, shared);

  function toggleDetails(): void {
    flushSync(() => setDetailsOpen(!areDetailsOpen));
    const firstMember = rowElement(board.get().binsElement, row[0])?.querySelector(".mpk-members > li");
    firstMember?.scrollIntoView?.({ block: "nearest" });
  }

  const name = strings.names.row(row);
  const isGroup = row.length > 1;
  // Only a row that is as tall as its text can grow to list its items.
  const hasDetails = isGroup && bin.form === "list" && !shared.isSpectator;
  const details = hasDetails && (
    <Button
      key="details"
      control="details"
      label={strings.labels.detailsOf(name)}
      aria-expanded={areDetailsOpen}
      tabIndex={tabIndex}
      onPress={toggleDetails}
    />
  );
  return (
    <>
      <RowFace row={row} pile={pile} bin={bin} strings={strings} textId={textId} />
      <RowButtons {...props} details={details} />
      {hasLookButton && (
        <Button control="look" label={strings.labels.look(name)} aria-haspopup="dialog" tabIndex={tabIndex} />
      )}
      {isGroup && (
        <Members
          row={row}
          shared={shared}
          firstRank={hasDetails && areDetailsOpen ? firstMemberRank : undefined}
        />
      )}
    </>
  );
});
