import type { CardDto, GameViewDto } from "@manabrew/protocol";
import { cardsIn, type OpenZone } from "./table.ts";

/** Something that the game did, read from the engine's states and never from an answer. */
export interface GameEvent {
  kind: "kept" | "drawn" | "milled" | "entered" | "resolved";
  /** The card, or the source of the ability. */
  cardId: string;
  name: string;
  turn: number;
}

/** What happened between two states. Within one state, a hand and a graveyard keep the order of arrival. */
export function eventsBetween(before: GameViewDto, after: GameViewDto): GameEvent[] {
  const { turn } = after;
  const arrivals = (zone: OpenZone): CardDto[] =>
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

  // Mulligans are taken in turn 0, so what stays in the hand after it is the opening hand.
  const isFirstTurn = before.turn === 0 && turn > 0;
  const wasInHand = ({ id }: CardDto): boolean => cardsIn(before, "hand").some((card) => card.id === id);
  const kept = isFirstTurn ? cardsIn(after, "hand").filter(wasInHand) : [];

  return [
    ...kept.map(eventOf("kept")),
    ...arrivals("graveyard")
      .filter((card) => !wasOnStack(card))
      .map(eventOf("milled")),
    ...arrivals("hand").map(eventOf("drawn")),
    ...arrivals("battlefield")
      .filter((card) => !wasOnStack(card))
      .map(eventOf("entered")),
    ...resolved,
  ];
}
