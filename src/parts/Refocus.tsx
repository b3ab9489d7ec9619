import { Component, type ReactNode } from "react";
import type { Board } from "../board/board.ts";
import { keyAt, treeOf } from "../board/dom.ts";
import { focusRow } from "../board/focus.ts";
import type { Renewals } from "./renewals.ts";

interface RefocusProps {
  /** The board that the rows are on. */
  board: Board;
  /** It changes when a row gets a new React key. */
  renewals: Renewals;
}

/** The button that had focus just before a commit. */
interface FocusedButton {
  /** Its row's key. */
  key: number;
  /** Its `data-control`. */
  control: string | undefined;
}

/**
 * A row with a new React key has new buttons. This gives focus to the same button again, before the browser can tell a
 * screen reader that it was lost. It is a class because only `getSnapshotBeforeUpdate` runs just before a commit.
 */
export class Refocus extends Component<RefocusProps> {
  override getSnapshotBeforeUpdate(before: RefocusProps): FocusedButton | null {
    const { board, renewals } = this.props;
    const bins = board.get().binsElement;
    if (renewals === before.renewals || !bins) return null;
    const focused = treeOf(bins).activeElement;
    if (!focused || !bins.contains(focused)) return null;
    const key = keyAt(focused);
    if (key === undefined || renewals.get(key) === before.renewals.get(key)) return null;
    return { key, control: focused.getAttribute("data-control") ?? undefined };
  }

  override componentDidUpdate(_props: RefocusProps, _state: unknown, button: FocusedButton | null): void {
    if (button) focusRow(this.props.board, button.key, { control: button.control, scroll: false });
  }

  override render(): ReactNode {
    return null;
  }
}
