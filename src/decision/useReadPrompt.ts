// Checks the host's prompt, and checks it again only when it has changed.
import { useMemo } from "react";
import { MAX_ITEMS } from "../protocol/fields.ts";
import { readPrompt, type ReadPrompt } from "../protocol/prompt.ts";
import type { Card, ReorderInput, ReorderItem, ScryInput, WirePrompt } from "../protocol/types.ts";
import { useStable } from "./hooks.ts";
import type { AnyOptions } from "./options.ts";

type MaybePrompt = WirePrompt | null | undefined;
type UncheckedInput = Partial<ReorderInput & ScryInput> | undefined;

export interface CheckedPrompt extends ReadPrompt {
  /** The wire prompt. It is the same object for as long as the host gives equal ones. */
  prompt: MaybePrompt;
}

/**
 * A copy of the fields that an answer depends on. A prompt that the host edits in place is still equal to itself,
 * and only this copy shows the change.
 */
function snapshotOf(prompt: MaybePrompt): unknown[] {
  const input = prompt?.input as UncheckedInput;
  const fields: unknown[] = [
    prompt?.promptId,
    prompt?.sourceAbilityText,
    prompt?.sourceCard?.text,
    prompt?.sourceCard?.oracle_text,
    input?.type,
    input?.presentation?.description,
  ];
  for (const list of [input?.items, input?.cards, input?.zones]) {
    if (!Array.isArray(list)) continue;
    // An entry is a reorder's item, a scry's card or the name of a zone.
    for (const entry of list.slice(0, MAX_ITEMS + 1) as ReorderItem[]) {
      const card: Card | undefined = entry?.card ?? entry;
      fields.push(entry?.id ?? entry, entry?.oracle, card?.id, card?.name, card?.identity?.name, card?.text);
    }
  }
  return fields;
}

export function useReadPrompt({ prompt, only, kind }: AnyOptions): CheckedPrompt {
  const stable = useStable({ prompt, snapshot: snapshotOf(prompt) });
  return useMemo(
    () => ({ prompt: stable.prompt, ...readPrompt(stable.prompt, only, kind) }),
    [stable, only, kind],
  );
}
