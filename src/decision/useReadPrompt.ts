import { useMemo } from "react";
import { MAX_ITEMS } from "../protocol/fields.ts";
import { readPrompt, type ReadPrompt } from "../protocol/prompt.ts";
import type { Card, ReorderInput, ReorderItem, ScryInput, WirePrompt } from "../protocol/types.ts";
import { useStable } from "./useStable.ts";

/** A copy of the fields that an answer depends on. It is much cheaper to make than a check of the whole prompt. */
function outline(prompt: WirePrompt | null | undefined): unknown[] {
  const input = prompt?.input as Partial<ReorderInput & ScryInput> | undefined;
  const fields: unknown[] = [
    prompt?.promptId,
    prompt?.sourceAbilityText,
    prompt?.sourceCard?.text,
    input?.type,
    input?.presentation?.description,
  ];
  for (const list of [input?.items, input?.cards, input?.zones]) {
    for (const entry of Array.isArray(list) ? (list.slice(0, MAX_ITEMS + 1) as ReorderItem[]) : []) {
      const card: Card | undefined = entry?.card ?? entry;
      fields.push(entry?.id ?? entry, entry?.oracle, card?.id, card?.name, card?.identity?.name, card?.text);
    }
  }
  return fields;
}

/**
 * Checks a prompt again only when it has changed: a fresh copy has not, and one that the host edited in place has.
 * The `prompt` that it returns is the same object for as long.
 */
export function useReadPrompt(
  given: WirePrompt | null | undefined,
  only: "reorder" | "scry" | undefined,
): ReadPrompt & { prompt: WirePrompt | null | undefined } {
  const stable = useStable({ prompt: given, outline: outline(given) });
  return useMemo(() => ({ prompt: stable.prompt, ...readPrompt(stable.prompt, only) }), [stable, only]);
}
