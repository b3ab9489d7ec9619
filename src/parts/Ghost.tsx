import { useCallback, useState, type ReactNode } from "react";
import { useBoardState, type Drag } from "../board/board.ts";
import { showOnTop } from "../board/dom.ts";
import type { PromptStrings } from "../board/strings.ts";
import { explainRefusal } from "../labels/announce.ts";
import { locate, type Piles, type Row } from "../model/piles.ts";
import { planProps } from "./binStyles.ts";
import { rankAfterDrop } from "./binText.ts";
import { RowFace } from "./RowFace.tsx";

function liftToTopLayer(layer: HTMLElement | null): void {
  if (layer) showOnTop(layer);
}

/** The dragged row, or a row of the one item that is dragged out of a group. */
function draggedRow({ key, member }: Drag, piles: Piles): Row | undefined {
  return member === undefined ? locate(piles, key)?.row : [member];
}

/** The words on the card while a drop would not move it. */
function noteOn({ key, to }: Drag, strings: PromptStrings): string | undefined {
  if (!to) return strings.labels.dropCancels;
  if (to.refusal) return explainRefusal(to.refusal, key, to.pile, strings);
  return undefined;
}

/** The dragged card, in the top layer, where no transformed, clipped or modal ancestor can displace or hide it. */
export function Ghost({ drag }: { drag: Drag }): ReactNode {
  const { from, carry } = drag;
  const piles = useBoardState(({ table }) => table.piles);
  const bin = useBoardState(({ plan }) => plan.bins[from]);
  const strings = useBoardState((state) => state.strings);
  // The card covers the gap, and so shows the gap's rank too. A number says nothing in a prompt of one card.
  const rank = useBoardState((state) => (state.question.items.length > 1 ? rankAfterDrop(state) : undefined));
  // It is kept for the whole drag, since a new array would render the face again.
  const [row] = useState(() => draggedRow(drag, piles));
  const cardRef = useCallback(
    (card: HTMLElement | null) => {
      carry(card);
      card?.toggleAttribute("inert", true);
      // This moves nothing. Without an animation, Chromium sorts the page's layers anew at each move.
      card?.animate?.({ transform: "none" }, { fill: "forwards", composite: "add" });
    },
    [carry],
  );
  if (!row || !bin) return null;
  const note = noteOn(drag, strings);
  return (
    <div ref={liftToTopLayer} className="mpk-ghost" aria-hidden {...planProps(bin)}>
      <div ref={cardRef} className="mpk-carrier">
        <div
          className="mpk-carried"
          data-part="ghost"
          data-many={row.length > 1 ? "" : undefined}
          data-new-rank={note === undefined ? rank : undefined}
          data-note={note}
        >
          <RowFace row={row} pile={from} bin={bin} strings={strings} />
        </div>
      </div>
    </div>
  );
}
