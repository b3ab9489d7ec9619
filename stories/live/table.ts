import type { CardDto, GameViewDto, ZoneDto, ZoneKind } from "@manabrew/protocol";

/** The zones whose cards the player can see. */
export type OpenZone = "hand" | "graveyard" | "battlefield";

/** The engine seats the local player first. */
export const PLAYER = "player-0";

function zoneOf(view: GameViewDto, zone: ZoneKind): ZoneDto | undefined {
  return view.zones.find((each) => each.zone === zone && each.ownerId === PLAYER);
}

/** The player's cards in a zone, in the order they arrived. */
export function cardsIn(view: GameViewDto, zone: OpenZone): CardDto[] {
  return zoneOf(view, zone)?.cards.filter((card) => card.visibility === "visible") ?? [];
}

export function librarySize(view: GameViewDto): number {
  return zoneOf(view, "library")?.count ?? 0;
}
