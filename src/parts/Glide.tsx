import { Component, type ReactNode } from "react";
import type { State } from "../decision/state.ts";
import type { Store } from "../decision/store.ts";
import { keyAt, ROW, type Elements } from "../input/elements.ts";

interface GlideProps {
  elements: Elements;
  store: Store;
  state: State;
  children: ReactNode;
}

type Snapshot = Map<number, DOMRect> | null;

/** In a longer pile, and in a larger upheaval, only the card that was moved glides. */
const MOST_MEASURED = 64;
const MOST_GLIDING = 16;
const TIMING = { duration: 180, easing: "cubic-bezier(.2,.7,.3,1)" };

/** Makes cards glide from where they were to where they are. Only a class can look at the page just before a commit. */
export class Glide extends Component<GlideProps> {
  private gliding: Animation[] = [];

  override getSnapshotBeforeUpdate({ store, state: before }: GlideProps): Snapshot {
    const { elements, state } = this.props;
    if (store !== this.props.store || before.table.piles === state.table.piles) return null;
    const view = elements.get("root")?.ownerDocument.defaultView;
    if (!view?.matchMedia?.("(prefers-reduced-motion: no-preference)").matches) return null;

    const moved = state.table.last?.key;
    const boxes = new Map<number, DOMRect>();
    const faces = elements.get("root")!.querySelectorAll(`${ROW}:not([data-brief])`);
    for (const row of faces) {
      const key = keyAt(row)!;
      // A card that was dropped is where the player put it.
      if (key === moved ? !before.dragging : faces.length <= MOST_MEASURED)
        boxes.set(key, row.getBoundingClientRect());
    }
    for (const animation of this.gliding) animation.cancel();
    return boxes;
  }

  override componentDidUpdate(_props: GlideProps, _state: unknown, boxes: Snapshot): void {
    if (!boxes) return;
    const { elements, state } = this.props;
    const view = elements.get("piles")?.getBoundingClientRect();
    const shifts = [...boxes].flatMap(([key, was]) => {
      const row = elements.row(key);
      const now = row?.getBoundingClientRect();
      if (!row || !now || !view || now.bottom < view.top || now.top > view.bottom) return [];
      const scale = row.offsetWidth / now.width;
      const [x, y] = [Math.round((was.left - now.left) * scale), Math.round((was.top - now.top) * scale)];
      // A row that slid aside in a drag is where it belongs, but for rounding.
      return Math.hypot(x, y) > 2 ? [{ row, x, y, isMoved: key === state.table.last?.key }] : [];
    });
    this.gliding = shifts
      .filter(({ isMoved }) => isMoved || shifts.length <= MOST_GLIDING)
      .map(({ row, x, y }) => row.animate({ transform: [`translate(${x}px,${y}px)`, "none"] }, TIMING));
  }

  override render(): ReactNode {
    return this.props.children;
  }
}
