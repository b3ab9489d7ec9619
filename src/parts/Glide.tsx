// Cards glide from where they were to where they are. Only the face travels: the rank and the buttons are in their
// new places at once, and a face on its way takes no tap.
import { Component, type ReactNode } from "react";
import { useBoardState } from "../board/board.ts";
import { faceElement, keyAt, ROW, rowElement } from "../board/dom.ts";
import type { Table } from "../model/table.ts";

interface GlidingProps {
  bins: HTMLElement | undefined;
  table: Table;
}

/** Where each face was, by its row's key, and for how many milliseconds it glides. */
type Snapshot = { faces: Map<number, DOMRect>; duration: number } | null;

/** In a longer pile, and in a larger upheaval, only the card that was moved glides. */
const MOST_MEASURED = 64;
const MOST_GLIDING = 24;
const EASING = "cubic-bezier(.2,.7,.3,1)";

/** Only a class can look at the page just before a commit. */
class Gliding extends Component<GlidingProps> {
  private gliding: Animation[] = [];

  override getSnapshotBeforeUpdate({ table: before }: GlidingProps): Snapshot {
    const { bins, table } = this.props;
    const isStill = table.picks && table.last?.play.type === "pick";
    if (!bins || isStill || (before.piles === table.piles && before.slots === table.slots)) return null;
    // A dropped card is where the player put it, and the others have slid aside already, unless there are holes to close.
    if (bins.querySelector("[data-parted]") && !bins.querySelector("[data-parted] .mpk-hole")) return null;
    // The stylesheet works out the length, from `--mpk-motion` and the player's wish for less.
    const duration = parseFloat(getComputedStyle(bins).transitionDuration) * 1000;
    if (!(duration > 0)) return null;

    const rows = [...bins.querySelectorAll(`${ROW}:not([data-far])`)];
    const faces = new Map<number, DOMRect>();
    for (const row of rows.length <= MOST_MEASURED ? rows : [rowElement(bins, table.last?.key ?? -1)]) {
      // The dragged card glides on from under the pointer.
      const face = row?.matches("[data-dragged]")
        ? bins.querySelector(".mpk-ghost .mpk-face")
        : faceElement(row);
      if (row && face) faces.set(keyAt(row) ?? -1, face.getBoundingClientRect());
    }
    for (const animation of this.gliding) animation.cancel();
    return { faces, duration };
  }

  override componentDidUpdate(_props: GlidingProps, _state: unknown, snapshot: Snapshot): void {
    const { bins, table } = this.props;
    if (!snapshot || !bins) return;
    const view = bins.getBoundingClientRect();
    const glides = [...snapshot.faces].flatMap(([key, was]) => {
      const row = rowElement(bins, key);
      const face = faceElement(row);
      const now = face?.getBoundingClientRect();
      if (!row || !face || !now || now.bottom < view.top || now.top > view.bottom) return [];
      const unit = face.offsetWidth / now.width;
      const x = (was.left + was.right - now.left - now.right) * (unit / 2);
      const y = (was.top + was.bottom - now.top - now.bottom) * (unit / 2);
      const from = `translate(${x}px,${y}px) scale(${Math.min(was.width / now.width, was.height / now.height)})`;
      return Math.hypot(x, y) > 2 ? [{ row, face, from, isMoved: key === table.last?.key }] : [];
    });
    this.gliding = glides
      .filter(({ isMoved }) => isMoved || glides.length <= MOST_GLIDING)
      .map(({ row, face, from }) => {
        const animation = face.animate(
          { transform: [from, "none"] },
          { duration: snapshot.duration, easing: EASING },
        );
        const land = (): void => void row.toggleAttribute("data-gliding", face.getAnimations().length > 0);
        row.toggleAttribute("data-gliding", true);
        animation.finished.then(land, land);
        return animation;
      });
  }

  override render(): ReactNode {
    return null;
  }
}

export function Glide({ bins }: Pick<GlidingProps, "bins">): ReactNode {
  return <Gliding bins={bins} table={useBoardState((state) => state.table)} />;
}
