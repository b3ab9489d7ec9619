import {
  memo,
  useId,
  useMemo,
  useState,
  type MouseEvent,
  type NamedExoticComponent,
  type ReactNode,
  type TouchEvent,
} from "react";
import { CardFace } from "../card/CardFace.tsx";
import { plainText } from "../card/rules.ts";
import { openLook, pressRank, tapFace } from "../input/commands.ts";
import { isControl } from "../input/elements.ts";
import { onLongPress } from "../input/pointer.ts";
import { useLabels } from "../labels/context.ts";
import type { Labels } from "../labels/defaults.ts";
import { textSize } from "../layout/fit.ts";
import { Button } from "./Button.tsx";
import { useView } from "./context.ts";
import { Members } from "./Members.tsx";
import { RowButtons, type Standing } from "./RowButtons.tsx";

interface PileRowProps extends Standing {
  /** As it is shown, which in a drag is what a drop would make it. */
  rank: string;
  /** For a group, the rank of its first member. */
  firstRank: number;
  /** In or near the view. */
  near: boolean;
  /** The row of its pile that Tab stops at. */
  isStop: boolean;
  isLooked: boolean;
  isHeld: boolean;
  /** The name of the row in hand, whichever that is. */
  heldName: string | undefined;
  /** While picking in order, the rank that a pick would give it. */
  pick: number | "picked" | undefined;
  /** Whether the gap for this dragged row is in its own pile, or in another. */
  dragged: "here" | "away" | undefined;
  /** How far it has slid aside for a drag. */
  slide: string | undefined;
}

/** What a press on the rank would do. */
function actionOf({ isHeld, heldName, pick }: PileRowProps, name: string, labels: Labels): string {
  if (pick) return pick === "picked" ? labels.picked(name) : labels.pickAs(name, labels.rank(pick, pick));
  if (isHeld) return labels.putDown(name);
  return heldName ? labels.placeAt(heldName, name) : labels.pickUp(name);
}

/** One card or group. Until it first nears the view it is only its rank and its text, which is all that reading takes. */
export const PileRow: NamedExoticComponent<PileRowProps> = memo(function PileRow(props): ReactNode {
  const { row, rank, near, isStop, isLooked, pick, dragged, slide, pile, rows, first, last, frozen, press } =
    props;
  const labels = useLabels();
  const { inputs, names, question, plan, room, hasArt } = useView();
  const [key] = row;
  const textId = useId();
  const ref = useMemo(() => inputs.elements.rowRef(key), [inputs, key]);
  const [wasNear, setWasNear] = useState(near);
  const [open, setOpen] = useState(false);
  if (near && !wasNear) setWasNear(true);

  const item = question.items[key]!;
  const wording = names.item(key);
  const name = names.row(row);
  const grouped = row.length > 1;
  const tabIndex = isStop ? 0 : -1;
  const standing = { row, pile, rows, first, last, frozen, press, tabIndex };
  const { shape, cell, foot, detail } = plan;

  function down(event: MouseEvent | TouchEvent): void {
    const { target, currentTarget } = event;
    const onRank = target === currentTarget.firstElementChild;
    const onFace = !isControl(target, currentTarget) || (target as HTMLElement).dataset["control"] === "look";
    if (("button" in event && event.button !== 0) || !(onRank || onFace)) return;
    if (pick) onLongPress(event.nativeEvent, () => openLook(inputs, key));
    else if (!frozen) press(event, { key }, onRank);
  }

  function click(event: MouseEvent): void {
    const onRank = event.target === event.currentTarget.firstElementChild;
    if (
      (!onRank && isControl(event.target, event.currentTarget)) ||
      !inputs.clicks.counts(event, `card ${key}`)
    )
      return;
    if (!onRank) tapFace(inputs, key);
    else if (!frozen) pressRank(inputs, key, event.detail > 0);
  }

  const showsAll = shape === "row" && !hasArt && !(wording.cue && wording.text);
  const hasMore = !showsAll && (hasArt || grouped || wording.text !== "" || wording.cue !== undefined);
  return (
    // oxlint-disable-next-line jsx-a11y/click-events-have-key-events, jsx-a11y/no-noninteractive-element-interactions -- Its buttons do the same by key.
    <li
      ref={ref}
      className="mpk-row"
      style={slide ? { translate: slide } : undefined}
      data-item-id={grouped ? undefined : item.id}
      data-group={grouped ? "" : undefined}
      data-card={name}
      data-brief={wasNear ? undefined : ""}
      data-held={props.isHeld ? "" : undefined}
      data-looked={isLooked ? "" : undefined}
      data-picked={pick === "picked" ? "" : undefined}
      data-dragged={dragged}
      onMouseDown={down}
      onTouchStart={down}
      onClick={click}
    >
      <button
        type="button"
        className="mpk-grip"
        data-control="grip"
        aria-label={labels.ranked(rank, actionOf(props, name, labels))}
        aria-describedby={wasNear ? textId : undefined}
        aria-disabled={frozen || undefined}
        tabIndex={tabIndex}
      >
        {rank}
      </button>
      {wasNear ? (
        <>
          <CardFace
            item={item}
            wording={wording}
            zone={question.zones[pile]!}
            form={shape === "card" ? "card" : detail === "name" ? "name" : "wide"}
            count={row.length}
            withArt={shape !== "tile"}
            textId={textId}
            textSize={
              shape === "card" && cell
                ? textSize({ ...cell, height: cell.height - foot }, room!.rem, item.rules)
                : undefined
            }
          />
          <RowButtons {...standing} which="rest" />
          {grouped && shape === "row" && (
            <Button
              control="details"
              subject={key}
              label={labels.detailsOf(name)}
              aria-expanded={open}
              tabIndex={tabIndex}
              onPress={() => setOpen(!open)}
            />
          )}
          {!isLooked && <RowButtons {...standing} which="more" />}
          {hasMore && (
            <Button
              control="look"
              label={labels.look(name)}
              aria-haspopup="dialog"
              tabIndex={tabIndex}
              onPress={({ detail }) => (detail > 0 ? tapFace : openLook)(inputs, key)}
            />
          )}
        </>
      ) : (
        <span>{`${name}: ${plainText(wording.cue, wording.text, labels.symbol)}`}</span>
      )}
      {grouped && (
        <Members
          row={row}
          rank={props.firstRank}
          open={open && shape === "row"}
          frozen={frozen}
          press={press}
        />
      )}
    </li>
  );
});
