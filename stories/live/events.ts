import type { CardDto, GameViewDto } from "@manabrew/protocol";
import { cardsIn } from "./table.ts";

/** Something that the game did, read from the engine's states and never from an answer. */
export interface GameEvent {
  kind: "drawn" | "milled" | "resolved";
  /** The card, or the source of the ability. */
  cardId: string;
  name: string;
  turn: number;
}

/** What happened between two states. Within one state, a hand and a graveyard keep the order of arrival. */
export function eventsBetween(before: GameViewDto, after: GameViewDto): GameEvent[] {
  const { turn } = after;
  const arrivals = (zone: "hand" | "graveyard"): CardDto[] =>
    cardsIn(after, zone).filter(({ id }) => !cardsIn(before, zone).some((card) => card.id === id));
  const wasOnStack = ({ id }: CardDto): boolean => before.stack.some(({ sourceId }) => sourceId === id);
  const eventOf =
    (kind: GameEvent["kind"]) =>
    ({ id, identity }: CardDto): GameEvent => ({ kind, cardId: id, name: identity.name, turn });

  const resolved = before.stack
    .filter(({ id, isCasting }) => !isCasting && !after.stack.some((object) => object.id === id))
    .map(({ sourceId, identity }): GameEvent => ({
      kind: "resolved",
      cardId: sourceId,
      name: identity.name,
      turn,
    }));

  return [
    ...arrivals("graveyard")
      .filter((card) => !wasOnStack(card))
      .map(eventOf("milled")),
    ...arrivals("hand").map(eventOf("drawn")),
    ...resolved,
  ];
}
