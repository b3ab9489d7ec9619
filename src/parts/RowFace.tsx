import { memo, type NamedExoticComponent } from "react";
import { useBoard, useBoardState } from "../board/board.ts";
import type { PromptStrings } from "../board/strings.ts";
import { CARD_RATIO } from "../card/art.ts";
import { CardFace } from "../card/CardFace.tsx";
import { drawCue } from "../card/RulesText.tsx";
import type { ItemText } from "../labels/names.ts";
import type { BinPlan } from "../layout/plan.ts";
import { nameSize, rulesSize } from "../layout/text.ts";
import type { Row as Keys } from "../model/piles.ts";

export interface FaceProps {
  row: Keys;
  pile: number;
  bin: BinPlan;
  strings: PromptStrings;
  textId?: string;
}

/** The members of a group have notes of their own. */
export function cueOf({ cue }: ItemText, row: Keys): ItemText["cue"] {
  return cue && row.length > 1 ? { ...cue, notes: [] } : cue;
}

/** A row's face, in its bin or under the pointer. A host's new `renderCard` draws this again, and nothing around it. */
export const RowFace: NamedExoticComponent<FaceProps> = memo(function RowFace({
  row,
  pile,
  bin,
  strings,
  textId,
}) {
  const { question, room } = useBoard().get();
  const art = useBoardState((state) => state.art);
  const { labels, names } = strings;
  const item = question.items[row[0]];
  if (!item) return null;
  const itemText = names.item(row[0]);
  const cue = cueOf(itemText, row);
  const shape = bin.form === "fan" ? "card" : bin.form;
  const { face } = bin.grid ?? {};
  const rem = room?.rem ?? 16;
  const hasCaption = shape === "card" && Boolean(art.cardImage ?? art.renderCard) && bin.grid?.caption !== 0;
  // Art that comes after the bins were fitted finds no room for a caption, and would cover the cue.
  const hasArt = shape === "list" || (shape === "card" && (!cue || hasCaption));
  const forName = ((face?.width ?? Infinity) - (bin.rank === "inside" ? (room?.target ?? 0) : 8) - 4) / rem;
  return (
    <>
      <CardFace
        item={item}
        zone={question.zones[pile] ?? ""}
        card={itemText.card}
        shape={shape}
        labels={labels}
        cue={cue}
        hasNoText={cue && hasCaption}
        badge={row.length > 1 ? labels.times(row.length) : cue && itemText.mark}
        art={hasArt ? art : undefined}
        width={
          shape === "list"
            ? room?.thumbnail
            : face && Math.min(face.width, Math.round(face.height * CARD_RATIO))
        }
        nameWidth={forName}
        textId={textId}
        textSize={
          face &&
          (shape === "card"
            ? rulesSize(face, rem, item.rules)
            : shape === "name"
              ? nameSize(forName, itemText.name)
              : undefined)
        }
      />
      {cue && hasCaption && drawCue(cue, textId)}
    </>
  );
});
