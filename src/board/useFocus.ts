import { useState, type RefObject } from "react";
import { findRow, GRIP } from "./controls.ts";
import { useLayoutEffect } from "./effects.ts";
import type { Follow } from "./hand.ts";

export function holdsFocus(element: Element): boolean {
  return element.contains((element.getRootNode() as Document | ShadowRoot).activeElement);
}

export function focusFirst(root: Element, options?: FocusOptions): void {
  (
    root.querySelector<HTMLElement>(GRIP) ?? root.querySelector<HTMLElement>('[data-control="confirm"]')
  )?.focus(options);
}

interface Focus {
  /** The row that has focus, or had it last. */
  current: number | undefined;
  setCurrent: (key: number) => void;
  followed: Follow | undefined;
  follow: (follow: Follow) => void;
}

/**
 * Focus follows the card, and never falls off the board. `inside` stays true when the focused element is removed,
 * since React reports no blur for that; it outlives the board, so the next prompt takes focus over.
 */
export function useFocus(
  board: RefObject<HTMLElement | null>,
  inside: RefObject<boolean>,
  autoFocus: boolean | undefined,
): Focus {
  const [current, setCurrent] = useState<number>();
  const [followed, setFollowed] = useState<Follow>();

  useLayoutEffect(() => {
    if (autoFocus) focusFirst(board.current!);
  }, [board, autoFocus]);

  useLayoutEffect(() => {
    const row = followed && findRow(board.current!, followed.key);
    if (!row) return;
    const button = row.querySelector<HTMLElement>(`[data-control="${followed.control}"]`);
    button?.focus({ preventScroll: true });
  }, [board, followed]);

  useLayoutEffect(() => {
    const { activeElement, body } = board.current!.ownerDocument;
    // Behind a modal dialog there is nowhere else for focus to be.
    if (activeElement === body && (inside.current || board.current!.closest(".mpk-dialog[open]"))) {
      focusFirst(findRow(board.current!, current) ?? board.current!, {
        preventScroll: current !== undefined,
      });
    }
  });

  return {
    current,
    setCurrent,
    followed,
    follow(follow) {
      setCurrent(follow.key);
      setFollowed(follow);
    },
  };
}
