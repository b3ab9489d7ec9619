import { useMemo } from "react";
import type { DrawablePrompt } from "../decision/decision.ts";
import type { RootOptions } from "../decision/options.ts";
import { useStable } from "../decision/hooks.ts";
import { useLabels } from "../labels/context.ts";
import type { Labels } from "../labels/defaults.ts";
import { nameItems, type Names } from "../labels/names.ts";
import { namePiles, type PileName } from "../labels/piles.ts";
import { callHost } from "../protocol/attempt.ts";
import { isRecord } from "../protocol/fields.ts";
import { isLibrary } from "../protocol/names.ts";
import type { Question } from "../protocol/question.ts";
import { mayBeLibrary, mustAsk, type Route } from "../protocol/route.ts";
import type { Card, WirePrompt } from "../protocol/types.ts";

/** What a prompt's cards and piles are called on screen. No move changes it. */
export interface PromptStrings {
  /** Every fixed string, in the host's words or the default ones. */
  labels: Labels;
  /** The names and texts of the items. */
  names: Names;
  /** The name of each pile, and of its two ends. */
  pileNames: PileName[];
  /** The card that caused the prompt, after `displayCard`. */
  sourceCard: Card | undefined;
  /** The owner of the library, where that is not the deciding player. */
  otherOwner: string | undefined;
}

function isAboutLibrary({ subject, zones }: Question, route: Route): boolean {
  if (subject === "scry") return zones.some(isLibrary);
  return subject === "cards" && mayBeLibrary(route);
}

function otherOwnerOf(question: Question, route: Route, player: unknown): string | undefined {
  const { items } = question;
  const owner = items[0]?.card.ownerId;
  if (!owner || !player || owner === player || !isAboutLibrary(question, route)) return undefined;
  return items.every(({ card }) => card.ownerId === owner) ? owner : undefined;
}

function display(card: Card, displayCard: RootOptions["displayCard"]): Card {
  const shown = callHost(() => displayCard?.(card));
  if (!shown || !isRecord(shown as unknown)) return card;
  // An engine's `identity.name` would otherwise win over a `name` that the host has just set.
  return shown.name && shown.name !== card.name ? { ...shown, identity: { name: shown.name } } : shown;
}

/** The items' cards and the source card, as the host's `displayCard` wants them shown. */
function useDisplayedCards(
  question: Question,
  sourceCard: WirePrompt["sourceCard"],
  displayCard: RootOptions["displayCard"],
): { items: Card[] | undefined; source: Card | undefined } {
  const displayed = useMemo(
    () => ({
      items: displayCard ? question.items.map(({ card }) => display(card, displayCard)) : undefined,
      source: sourceCard && isRecord(sourceCard as unknown) ? display(sourceCard, displayCard) : undefined,
    }),
    [sourceCard, question, displayCard],
  );
  // A host's inline function gives equal cards on every render, which must not draw them again.
  return useStable(displayed);
}

function usePileNames(
  { active: { question, route }, state: { onTop }, isSpectator }: DrawablePrompt,
  labels: Labels,
): PileName[] {
  return useMemo(() => {
    // Where the text does not say that the cards go on top, the player may have said so.
    const chosenZone = onTop && route.movesInTurn ? "libraryTop" : undefined;
    const pileNames = namePiles(question, { ...route, zone: route.zone ?? chosenZone }, labels);
    // An answer does not tell what its player said, so a spectator's pile has no named ends.
    if (isSpectator && mustAsk(route)) return pileNames.map(({ name, short }) => ({ name, short }));
    return pileNames;
  }, [question, route, onTop, isSpectator, labels]);
}

export function useStrings(
  prompt: WirePrompt | null | undefined,
  drawable: DrawablePrompt,
  displayCard: RootOptions["displayCard"],
): PromptStrings {
  const { question, route } = drawable.active;
  const player = prompt?.decidingPlayerId;
  const labels = useLabels();
  const { items, source } = useDisplayedCards(question, prompt?.sourceCard, displayCard);
  const names = useMemo(() => nameItems(question, items, labels), [question, items, labels]);
  const pileNames = usePileNames(drawable, labels);
  return useMemo(
    () => ({
      labels,
      names,
      pileNames,
      sourceCard: source,
      otherOwner: otherOwnerOf(question, route, player),
    }),
    [labels, names, pileNames, source, question, route, player],
  );
}
