import { FORGE_DESCRIPTION } from "../protocol/route.ts";
import type { Card, ReorderInput, ScryInput, Zone } from "../protocol/types.ts";

/** A name, or a name with any other fields of a card. The id defaults to the name. */
export type CardSketch = string | (Partial<Card> & { name: string });

export interface TriggerSketch {
  card: CardSketch;
  oracle: string;
}

export interface PromptOptions {
  /** Defaults to 1. */
  promptId?: number;
  title?: string;
  sourceCard?: CardSketch;
  /** Writes the description that Forge writes, by which the kit knows to correct a card order for it. */
  engine?: "forge" | undefined;
}

export interface BuiltPrompt<Input> {
  promptId: number;
  decidingPlayerId: string;
  sourceCard?: Card;
  input: Input;
}

/** Forge's descriptions of a scry and a surveil, by their zones. */
const FORGE_SCRIES: Partial<Record<string, string>> = {
  "libraryTop,libraryBottom": "Put any number on the bottom; the rest on top in any order.",
  "libraryTop,graveyard": "Put any number into your graveyard; the rest on top in any order.",
};

function buildCard(sketch: CardSketch): Card {
  const { name, ...card } = typeof sketch === "string" ? { name: sketch } : sketch;
  return { id: name, identity: { name }, ...card };
}

/** A second Island is `Island-2`. */
function buildCards(sketches: readonly CardSketch[]): Card[] {
  const taken = new Set<string>();
  const copies = new Map<string, number>();
  return sketches.map(buildCard).map((card) => {
    let { id } = card;
    while (taken.has(id)) {
      const copy = (copies.get(card.id) ?? 1) + 1;
      copies.set(card.id, copy);
      id = `${card.id}-${copy}`;
    }
    taken.add(id);
    return { ...card, id };
  });
}

function buildPrompt<Input>(
  input: Input,
  defaultTitle: string,
  onForge: string | undefined,
  options: PromptOptions,
): BuiltPrompt<Input> {
  const { promptId = 1, title = defaultTitle, sourceCard, engine } = options;
  const description = engine === "forge" && onForge;
  return {
    promptId,
    decidingPlayerId: "player-0",
    ...(sourceCard && { sourceCard: buildCard(sourceCard) }),
    input: { ...input, presentation: { title, ...(description && { description }), targets: [] } },
  };
}

/** A scry prompt. `zones` defaults to the top and the bottom of the library. */
export function scryPrompt(
  cards: readonly CardSketch[],
  { zones = ["libraryTop", "libraryBottom"], ...options }: PromptOptions & { zones?: readonly Zone[] } = {},
): BuiltPrompt<ScryInput & { type: "scry" }> {
  return buildPrompt(
    { type: "scry", cards: buildCards(cards), zones },
    `Scry ${cards.length}`,
    FORGE_SCRIES[zones.join()],
    options,
  );
}

/** A prompt to order cards. Each item has its card's id. */
export function reorderPrompt(
  cards: readonly CardSketch[],
  options: PromptOptions = {},
): BuiltPrompt<ReorderInput & { type: "reorder" }> {
  const items = buildCards(cards).map((card) => ({ id: card.id, card }));
  return buildPrompt({ type: "reorder", items }, "Order these cards", FORGE_DESCRIPTION, options);
}

/** A prompt to order triggers. The items' ids are `trigger-0`, `trigger-1` and so on. */
export function triggerPrompt(
  triggers: readonly TriggerSketch[],
  options: PromptOptions = {},
): BuiltPrompt<ReorderInput & { type: "reorder" }> {
  const items = triggers.map(({ card, oracle }, index) => ({
    id: `trigger-${index}`,
    card: buildCard(card),
    oracle,
  }));
  return buildPrompt(
    { type: "reorder", items },
    "Order triggered abilities",
    "Choose trigger resolution order",
    options,
  );
}
