import { useMemo } from "react";
import type { OpenPrompt, RootOptions } from "../decision/decision.ts";
import { useStable } from "../decision/hooks.ts";
import { useLabels } from "../labels/context.ts";
import type { Labels } from "../labels/defaults.ts";
import { nameItems, type Names } from "../labels/names.ts";
import { namePiles, type PileName } from "../labels/piles.ts";
import { notify } from "../protocol/attempt.ts";
import { isRecord } from "../protocol/fields.ts";
import type { Question } from "../protocol/question.ts";
import { mayBeLibrary, mustAsk, type Route } from "../protocol/route.ts";
import type { Card, WirePrompt } from "../protocol/types.ts";

/** What a prompt's cards and piles are called on screen. No move changes it. */
export interface PromptStrings {
  labels: Labels;
  names: Names;
  pileNames: PileName[];
  /** As it is to be shown. */
  sourceCard: Card | undefined;
  /** The owner of the library, where that is not the deciding player. */
  otherOwner: string | undefined;
}

function otherOwnerOf(
  { subject, zones, items }: Question,
  route: Route,
  player: unknown,
): string | undefined {
  const owner = items[0]?.card.ownerId;
  if (!owner || !player || owner === player) return undefined;
  const inLibrary =
    subject === "scry"
      ? zones.some((zone) => zone.startsWith("library"))
      : subject === "cards" && mayBeLibrary(route);
  return inLibrary && items.every(({ card }) => card.ownerId === owner) ? owner : undefined;
}

function display(card: Card, displayCard: RootOptions["displayCard"]): Card {
  const shown = notify(() => displayCard?.(card));
  if (!shown || !isRecord(shown as unknown)) return card;
  // An engine's `identity.name` would otherwise win over a `name` that the host has just set.
  return shown.name && shown.name !== card.name ? { ...shown, identity: { name: shown.name } } : shown;
}

export function useStrings(
  prompt: WirePrompt | null | undefined,
  { active: { question, route }, state: { onTop }, isSpectator }: OpenPrompt,
  displayCard: RootOptions["displayCard"],
): PromptStrings {
  const labels = useLabels();
  const { sourceCard, decidingPlayerId } = prompt ?? {};
  const displayed = useMemo(
    () => ({
      items: displayCard && question.items.map(({ card }) => display(card, displayCard)),
      source: sourceCard && isRecord(sourceCard as unknown) ? display(sourceCard, displayCard) : undefined,
    }),
    [sourceCard, question, displayCard],
  );
  // A host's inline function gives equal cards on every render, which must not draw them again.
  const { items, source } = useStable(displayed);
  const names = useMemo(() => nameItems(question, items, labels), [question, items, labels]);
  return useMemo(() => {
    const zone = route.zone ?? (onTop && route.movesInTurn ? "libraryTop" : undefined);
    const pileNames = namePiles(question, { ...route, zone }, labels);
    return {
      labels,
      names,
      // An answer does not say which end its player chose.
      pileNames:
        isSpectator && mustAsk(route) ? pileNames.map(({ name, short }) => ({ name, short })) : pileNames,
      sourceCard: source,
      otherOwner: otherOwnerOf(question, route, decidingPlayerId),
    };
  }, [question, route, onTop, isSpectator, labels, names, source, decidingPlayerId]);
}
