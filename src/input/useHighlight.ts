import { useEffect, useRef } from "react";
import type { RootOptions } from "../decision/decision.ts";
import type { Store } from "../decision/store.ts";
import { locate } from "../model/piles.ts";
import { notify } from "../protocol/attempt.ts";
import { toShownItem } from "../protocol/items.ts";
import type { Question } from "../protocol/question.ts";
import { useLayoutEffect } from "./effects.ts";

type Highlight = (by: "pointer" | "focus", key: number | undefined) => void;

/** Tells the host of the row that the pointer or focus reached last. When one leaves, the other's row counts. */
export function useHighlight(
  store: Store,
  question: Question,
  onHighlight: RootOptions["onHighlight"],
): Highlight {
  const keys = useRef<
    Partial<Record<"pointer" | "focus", number | undefined>> & { told?: string | undefined }
  >({});
  const latest = useRef(onHighlight);
  useLayoutEffect(() => {
    latest.current = onHighlight;
  });
  useEffect(
    () => () => {
      if (keys.current.told !== undefined) notify(() => latest.current?.(null));
      keys.current = {};
    },
    [],
  );

  return (by, key) => {
    keys.current[by] = key;
    const now = key ?? keys.current.pointer ?? keys.current.focus;
    const at = onHighlight && now !== undefined ? locate(store.get().table.piles, now) : undefined;
    const told = at && `${now} ${at.pile}`;
    if (told === keys.current.told) return;
    keys.current.told = told;
    if (!at) return notify(() => onHighlight?.(null));
    const item = question.items[now!]!;
    notify(() => onHighlight?.(item.card, toShownItem(item, question.zones[at.pile]!)));
  };
}
