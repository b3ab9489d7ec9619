// A row's face: works out from its bin's plan what the face has room for.
import { memo, useState, type NamedExoticComponent } from "react";
import { useBoardState, type BoardState } from "../board/board.ts";
import type { PromptStrings } from "../board/strings.ts";
import { CARD_RATIO, type Art } from "../card/art.ts";
import { CardFace } from "../card/CardFace.tsx";
import { drawCue } from "../card/RulesText.tsx";
import type { ItemText } from "../labels/names.ts";
import type { BinPlan } from "../layout/plan.ts";
import { nameSize, rulesSize } from "../layout/text.ts";
import type { Row as RowPositions } from "../model/piles.ts";
import type { Question } from "../protocol/question.ts";

export interface FaceProps {
  row: RowPositions;
  /** The index of the row's pile. */
  pile: number;
  bin: BinPlan;
  strings: PromptStrings;
  /** The id for the face's text, which describes the row's grip. */
  textId?: string;
}

/** The size of a rem until the room has been measured. */
const DEFAULT_REM_PX = 16;
/** The space before a name that has no rank beside it, and the space after any name. */
const NAME_PADDING_PX = { start: 8, end: 4 };

/** What a face reads from the board. */
interface Setting {
  art: Art;
  question: Question;
  /** The size of a rem. */
  remPx: number;
  /** The width of a rank. */
  rankPx: number;
  /** The width of a row's thumbnail, once the room has been measured. */
  thumbnailPx: number | undefined;
}

/**
 * Makes a selector that returns the same object until one of its fields changes. A pile can have hundreds of faces,
 * so each subscribes to the board once, and not once for each field.
 */
function createSettingSelector(): (state: BoardState) => Setting {
  let last: Setting | undefined;
  return ({ art, question, room }) => {
    const remPx = room?.rem ?? DEFAULT_REM_PX;
    const rankPx = room?.buttonSize ?? 0;
    const thumbnailPx = room?.thumbnail;
    const hasSameSizes = last?.remPx === remPx && last.rankPx === rankPx && last.thumbnailPx === thumbnailPx;
    if (!hasSameSizes || last?.art !== art || last.question !== question) {
      last = { art, question, remPx, rankPx, thumbnailPx };
    }
    return last;
  };
}

/** A row's cue. A group's has no notes, because each of its members has notes of its own. */
export function cueOf({ cue }: ItemText, row: RowPositions): ItemText["cue"] {
  return cue && row.length > 1 ? { ...cue, notes: [] } : cue;
}

/** Beside the name: the size of a group, or the mark of a trigger that shares its name. */
export function badgeOf(
  row: RowPositions,
  { cue, mark }: ItemText,
  { labels }: PromptStrings,
): string | undefined {
  if (row.length > 1) return labels.times(row.length);
  return cue ? mark : undefined;
}

/** The width in rem that a face leaves for its name. */
function nameWidthIn(bin: BinPlan, rankPx: number, remPx: number): number {
  if (!bin.grid) return Infinity;
  const start = bin.rank === "inside" && bin.showsRank ? rankPx : NAME_PADDING_PX.start;
  return (bin.grid.face.width - start - NAME_PADDING_PX.end) / remPx;
}

/** The width in px of the largest card that fits in a face of this bin. */
function cardWidthIn({ grid }: BinPlan): number | undefined {
  if (!grid) return undefined;
  return Math.min(grid.face.width, Math.round(grid.face.height * CARD_RATIO));
}

/** A row's face, in its bin or under the pointer. A host's new `renderCard` draws this again, and nothing around it. */
export const RowFace: NamedExoticComponent<FaceProps> = memo(function RowFace({
  row,
  pile,
  bin,
  strings,
  textId,
}) {
  const [key] = row;
  const [selectSetting] = useState(createSettingSelector);
  const { art, question, remPx, rankPx, thumbnailPx } = useBoardState(selectSetting);
  const item = question.items[key];
  if (!item) return null;

  const itemText = strings.names.item(key);
  const cue = cueOf(itemText, row);
  const shape = bin.form === "fan" ? "card" : bin.form;
  const nameWidth = nameWidthIn(bin, rankPx, remPx);

  // The host's art covers a card, so a trigger's text goes under that card as a caption. If the art comes after the
  // bins were fitted, there is no room for a caption, and the trigger keeps its text card.
  const hasHostArt = Boolean(art.cardImage ?? art.renderCard);
  const hasCaption = cue !== undefined && shape === "card" && hasHostArt && bin.grid?.caption !== 0;
  const showsArt = shape === "list" || (shape === "card" && (!cue || hasCaption));

  let textSize: number | undefined;
  if (bin.grid && shape === "card") textSize = rulesSize(bin.grid.face, remPx, cue?.rules ?? itemText.text);
  if (bin.grid && shape === "name") textSize = nameSize(nameWidth, itemText.name);

  return (
    <>
      <CardFace
        item={item}
        zone={question.zones[pile] ?? ""}
        card={itemText.card}
        shape={shape}
        labels={strings.labels}
        cue={cue}
        hasCaption={hasCaption}
        badge={badgeOf(row, itemText, strings)}
        traits={strings.names.traits(row)}
        art={showsArt ? art : undefined}
        width={shape === "list" ? thumbnailPx : cardWidthIn(bin)}
        nameWidth={nameWidth}
        textId={textId}
        textSize={textSize}
      />
      {hasCaption && drawCue(cue, textId)}
    </>
  );
});
