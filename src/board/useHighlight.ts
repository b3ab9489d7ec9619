import { useEffect, useRef } from "react";
import { notify } from "../protocol/attempt.ts";
import type { Item } from "../protocol/items.ts";
import type { Card } from "../protocol/types.ts";
import { useEvent } from "./effects.ts";

type Highlight = (by: "pointer" | "focus", key: number | undefined) => void;

/** Tells the host of the row that the pointer or focus reached last. When one leaves, the other's row counts. */
export function useHighlight(
  items: readonly Item[],
  onHighlight: ((card: Card | null) => void) | undefined,
): Highlight {
  const keys = useRef<Partial<Record<"pointer" | "focus" | "told", number | undefined>>>({});
  const highlight = useEvent<Highlight>((by, key) => {
    keys.current[by] = key;
    const now = key ?? keys.current.pointer ?? keys.current.focus;
    if (now === keys.current.told) return;
    keys.current.told = now;
    notify(() => onHighlight?.(now === undefined ? null : items[now]!.card));
  });
  useEffect(
    () => () => {
      keys.current.pointer = undefined;
      highlight("focus", undefined);
    },
    [highlight],
  );
  return highlight;
}
