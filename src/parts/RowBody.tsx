import { memo, useMemo, useState, type NamedExoticComponent, type ReactNode } from "react";
import { CardFace } from "../card/CardFace.tsx";
import { openLook, tapFace } from "../input/commands.ts";
import { useLabels } from "../labels/context.ts";
import { textSize } from "../layout/fit.ts";
import { Button } from "./Button.tsx";
import { useView } from "./context.ts";
import { Members } from "./Members.tsx";
import { RowButtons, type RowPlace } from "./RowButtons.tsx";

interface RowBodyProps extends RowPlace {
  textId: string;
  tabIndex: number;
  /** For a group, the rank of its first member. */
  firstRank: number;
  isLooked: boolean;
}

/** A row's face and buttons. */
export const RowBody: NamedExoticComponent<RowBodyProps> = memo(function RowBody(props): ReactNode {
  const { textId, firstRank, isLooked, ...place } = props;
  const { row, pile, tabIndex, frozen, press } = place;
  const labels = useLabels();
  const { inputs, names, question, plan, room, hasArt } = useView();
  const [open, setOpen] = useState(false);

  const [key] = row;
  const item = question.items[key]!;
  const wording = useMemo(() => names.item(row[0]), [names, row]);
  const name = names.row(row);
  const grouped = row.length > 1;
  const { shape, cell, foot, detail } = plan;
  const mayBeCut = shape !== "row" && (grouped || wording.text !== "" || wording.cue !== undefined);
  const hasMore = hasArt || mayBeCut || (wording.cue !== undefined && wording.text !== "");
  const face = shape === "card" && cell && { width: cell.width, height: cell.height - foot };
  return (
    <>
      <CardFace
        item={item}
        wording={wording}
        zone={question.zones[pile]!}
        form={shape === "card" ? "card" : detail === "name" ? "name" : "wide"}
        count={row.length}
        withArt={shape !== "tile"}
        hidesCost={plan.hidesCost}
        textId={textId}
        textSize={face ? textSize(face, room!.rem, item.rules) : undefined}
      />
      <RowButtons {...place} which="rest" isHidden={isLooked} />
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
      {!isLooked && <RowButtons {...place} which="more" />}
      {hasMore && (
        <Button
          control="look"
          label={labels.look(name)}
          aria-haspopup="dialog"
          tabIndex={tabIndex}
          onPress={(click) => (click.detail > 0 ? tapFace : openLook)(inputs, key)}
        />
      )}
      {grouped && (
        <Members row={row} rank={firstRank} open={open && shape === "row"} frozen={frozen} press={press} />
      )}
    </>
  );
});
