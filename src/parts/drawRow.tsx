import type { ReactElement } from "react";
import { plainText } from "../card/rules.ts";
import type { Press } from "../input/drag/DragLayer.tsx";
import type { Labels } from "../labels/defaults.ts";
import type { Row } from "../model/piles.ts";
import type { View } from "./context.ts";
import { Members } from "./Members.tsx";
import { RowBody } from "./RowBody.tsx";

/** What all rows of a pile have in common. */
export interface Shared extends Pick<View, "names" | "question"> {
  labels: Labels;
  /** The start of the ids in this pile. */
  id: string;
  pile: number;
  frozen: boolean;
  /** The name of the row in hand, on any pile. */
  heldName: string | undefined;
  /** While picking in order, the rank that the next pick gets. */
  nextPick: number | undefined;
  press: Press;
  /** Equal texts share an element, since a long pile is mostly copies. */
  texts: Map<string, ReactElement>;
}

/** What a row needs to be drawn in full. */
export interface InFull {
  /** The pile's rows, counted no further than 3. */
  rows: number;
  first: boolean;
  last: boolean;
  /** The row of its pile that Tab stops at. */
  isStop: boolean;
  isLooked: boolean;
  /** For a group, the rank of its first member. */
  firstRank: number;
  /** Whether the gap for this dragged row is in its own pile, or in another. */
  dragged: "here" | "away" | undefined;
  /** How far it has slid aside for a drag. */
  slide: string | undefined;
}

export interface RowProps extends Partial<InFull> {
  shared: Shared;
  row: Row;
  /** As it is shown, which in a drag is what a drop would make it. Without one, the row only holds its place. */
  rank?: string;
  state?: "held" | "picked" | undefined;
}

/** What a press on the rank would do. */
function actionOf({ shared: { labels, heldName, nextPick }, state }: RowProps, name: string): string {
  if (state) return state === "held" ? labels.putDown(name) : labels.picked(name);
  if (nextPick) return labels.pickAs(name, labels.rank(nextPick, nextPick));
  return heldName ? labels.placeAt(heldName, name) : labels.pickUp(name);
}

function drawText({ names, labels, texts }: Shared, key: number): ReactElement {
  const { name, cue, text } = names.item(key);
  const whole = `${name}: ${plainText(cue, text, labels.symbol)}`;
  if (!texts.has(whole)) texts.set(whole, <span>{whole}</span>);
  return texts.get(whole)!;
}

/**
 * One card or group. Far from the view it is only its rank and its text, which is all that reading
 * takes. It is no component, since that would take a third more memory for each of thousands of rows.
 */
export function drawRow(props: RowProps, reactKey: string | number): ReactElement {
  const { shared, row, rank, state, rows, isLooked, slide } = props;
  const { names, question, labels, pile, frozen, press } = shared;
  const [key] = row;

  const name = names.row(row);
  const grouped = row.length > 1;
  const tabIndex = props.isStop ? 0 : -1;
  const textId = rows && `${shared.id}-${key}`;
  const { first, last, firstRank } = props as InFull;
  return (
    <li
      key={reactKey}
      className="mpk-row"
      data-key={key}
      data-item-id={grouped ? undefined : question.items[key]!.id}
      data-card={name}
      {...(grouped && { "data-group": "" })}
      {...(state && { [`data-${state}`]: "" })}
      {...(rows
        ? {
            style: slide ? { translate: slide } : undefined,
            "data-looked": isLooked ? "" : undefined,
            "data-dragged": props.dragged,
          }
        : { "data-brief": "" })}
    >
      {rank !== undefined && (
        <button
          type="button"
          className="mpk-grip"
          data-control="grip"
          aria-label={labels.ranked(rank, actionOf(props, name))}
          aria-describedby={textId || undefined}
          aria-disabled={frozen || undefined}
          tabIndex={tabIndex}
        >
          {rank}
        </button>
      )}
      {textId ? (
        <RowBody
          {...{ row, pile, rows, first, last, frozen, press, textId, tabIndex, firstRank }}
          isLooked={isLooked!}
        />
      ) : (
        rank !== undefined && drawText(shared, key)
      )}
      {grouped && !rows && <Members row={row} rank={0} open={false} frozen={frozen} press={press} />}
    </li>
  );
}
