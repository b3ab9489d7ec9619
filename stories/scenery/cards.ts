import type { Card, ReorderInput, ScryInput, WirePrompt } from "mtg-prompt-kit";

const recordings = import.meta.glob<WirePrompt & { input: Partial<ScryInput & ReorderInput> }>(
  "../fixtures/recordings/*.json",
  { eager: true, import: "default" },
);

export const nameOf = (card: Card): string => card.identity?.name ?? card.name ?? "";

export const titleOf = (prompt: WirePrompt | null | undefined): string =>
  (prompt?.input as Partial<ScryInput> | undefined)?.presentation?.title ?? "";

const cards = new Map(
  Object.values(recordings)
    .flatMap(({ sourceCard, input }) => [
      ...(sourceCard ? [sourceCard] : []),
      ...(input.cards ?? []),
      ...(input.items ?? []).map(({ card }) => card),
    ])
    .map((card) => [nameOf(card), card]),
);

/** A card from one of the recordings, with its name for an id and only the fields that are drawn. */
export function recorded(name: string): Card & { name: string } {
  const card = cards.get(name);
  if (!card) throw new Error(`No recording has "${name}".`);
  const { color, manaCost, supertypes, types, subtypes, text, power, toughness, isDoubleFaced } = card;
  return {
    id: name,
    name,
    color,
    manaCost,
    supertypes,
    types,
    subtypes,
    text,
    power,
    toughness,
    isDoubleFaced,
  };
}
