// One card or group in a bin: its rank, and near the view also its face and buttons.
import { memo, useState, type NamedExoticComponent, type ReactNode } from "react";
import { flushSync } from "react-dom";
import { useBoard, useBoardState } from "../board/board.ts";
import { rowElement } from "../board/dom.ts";
import type { PromptStrings } from "../board/strings.ts";
import { plainText } from "../card/rules.ts";
import type { Question } from "../protocol/question.ts";
import { Button } from "./Button.tsx";
import { Members } from "./Members.tsx";
import { RowButtons, type RowFacts } from "./RowButtons.tsx";
import { RowFace, type FaceProps } from "./RowFace.tsx";

export { cueOf } from "./RowFace.tsx";

interface BodyProps extends FaceProps, RowFacts {
  textId: string;
  /** For a group, the rank of its first member. */
  firstRank: number;
  isLooked: boolean;
}

const RowBody: NamedExoticComponent<BodyProps> = memo(function RowBody({
  textId,
  firstRank,
  isLooked,
  ...facts
}) {
  const { row, pile, bin, strings, tabIndex, isReadOnly } = facts;
  const board = useBoard();
  const [isOpen, setOpen] = useState(false);
  const { labels, names } = strings;
  const [key] = row;
  const isGroup = row.length > 1;
  const { text, cue } = names.item(key);
  const mayBeCut = bin.form !== "list" && (isGroup || text !== "" || cue !== undefined);
  const isWorthALook = useBoardState(({ art, onLook, isSpectator }) =>
    Boolean(mayBeCut || (cue && text) || isSpectator || (onLook ?? art.cardImage ?? art.renderCard)),
  );
  const details = isGroup && bin.form === "list" && !board.get().isSpectator && (
    <Button
      key="details"
      control="details"
      label={labels.detailsOf(names.row(row))}
      aria-expanded={isOpen}
      tabIndex={tabIndex}
      onPress={() => {
        flushSync(() => setOpen(!isOpen));
        const first = rowElement(board.get().binsElement, key)?.querySelector(".mpk-members > li");
        first?.scrollIntoView?.({ block: "nearest" });
      }}
    />
  );
  return (
    <>
      <RowFace row={row} pile={pile} bin={bin} strings={strings} textId={textId} />
      <RowButtons {...facts} where={isLooked ? "underLook" : "row"}>
        {details}
      </RowButtons>
      {isWorthALook && (
        <Button
          control="look"
          label={labels.look(names.row(row))}
          aria-haspopup="dialog"
          tabIndex={tabIndex}
        />
      )}
      {isGroup && (
        <Members
          row={row}
          strings={strings}
          rank={isOpen && details ? firstRank : 0}
          isReadOnly={isReadOnly}
        />
      )}
    </>
  );
});

export interface RowProps extends Omit<BodyProps, "textId"> {
  question: Question;
  /** The start of the ids in its bin. */
  binId: string;
  /** As it is shown, which in a drag is what a drop would make it. */
  rank: string;
  /** Whether it is in or near the view. Far from it, a row is only its rank and its text, which is all that reading takes. */
  isNear: boolean;
  isSpectator: boolean;
  state: "held" | "picked" | undefined;
  /** The name of the row in hand, on any pile. */
  heldName: string | undefined;
  /** While picking in order, the rank that the next pick gets. */
  nextPick: number | undefined;
  /** Where it lies in the grid, if a hole comes before it. */
  gridArea: string | undefined;
  /** Whether the gap for this dragged row is in its own pile, or in another. */
  dragged: "here" | "away" | undefined;
  /** How far it has slid aside for a drag. */
  slide: string | undefined;
}

/** What a press on the rank would do. */
function actionOf({ strings: { labels }, state, heldName, nextPick }: RowProps, name: string): string {
  if (state) return state === "held" ? labels.putDown(name) : labels.picked(name);
  if (nextPick) return labels.pickAs(name, labels.rank(nextPick, nextPick));
  return heldName ? labels.placeAt(heldName, name) : labels.pickUp(name);
}

function plainRow({ names, labels }: PromptStrings, key: number): string {
  const { name, cue, text } = names.item(key);
  return `${name}: ${plainText(cue, text, labels.symbol)}`;
}

export const Row: NamedExoticComponent<RowProps> = memo(function Row(props): ReactNode {
  const { row, pile, bin, strings, question, rank, state, gridArea, slide, tabIndex, isReadOnly } = props;
  const { labels, names } = strings;
  const [key] = row;
  // A row that is as tall as its text keeps its face, so that its height does not change again.
  const [wasNear, setWasNear] = useState(props.isNear);
  if (props.isNear && !wasNear) setWasNear(true);
  const isDrawn = props.isNear || (wasNear && !bin.grid);

  const name = names.row(row);
  const isGroup = row.length > 1;
  const textId = `${props.binId}-${key}`;
  const isUnpicked = props.nextPick !== undefined && !state;
  // A number says nothing of a single card.
  const number =
    question.items.length > 1 ? (
      rank
    ) : (
      <span className="mpk-no-number" hidden>
        {rank}
      </span>
    );
  return (
    <li
      className="mpk-row"
      style={gridArea || slide ? { gridArea, translate: slide } : undefined}
      data-key={key}
      data-item-id={isGroup ? undefined : question.items[key]?.id}
      data-card={name}
      data-group={isGroup ? "" : undefined}
      data-held={state === "held" ? "" : undefined}
      data-picked={state === "picked" ? "" : undefined}
      data-looked={props.isLooked ? "" : undefined}
      data-dragged={props.dragged}
      data-first={props.firstRank === 1 && !isUnpicked ? "" : undefined}
      data-far={isDrawn ? undefined : ""}
    >
      {props.isSpectator ? (
        <span className="mpk-rank" data-part="rank">
          {number}
        </span>
      ) : (
        <button
          type="button"
          className="mpk-rank"
          data-part="rank"
          data-control="grip"
          aria-label={labels.ranked(rank, actionOf(props, name))}
          aria-describedby={
            isDrawn ? `${textId}${question.items[key]?.cue ? ` ${textId}-notes` : ""}` : undefined
          }
          aria-disabled={isReadOnly || undefined}
          tabIndex={tabIndex}
        >
          {isUnpicked ? "" : number}
        </button>
      )}
      {isDrawn ? (
        <RowBody
          {...{ row, pile, bin, strings, textId, tabIndex, isReadOnly }}
          pileSize={props.pileSize}
          isFirst={props.isFirst}
          isLast={props.isLast}
          isPicking={props.isPicking}
          firstRank={isGroup ? props.firstRank : 0}
          isLooked={props.isLooked}
        />
      ) : (
        <span>{plainRow(strings, key)}</span>
      )}
      {isGroup && !isDrawn && <Members row={row} strings={strings} rank={0} isReadOnly={isReadOnly} />}
    </li>
  );
});
