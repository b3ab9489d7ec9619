import { useMemo } from "react";
import type { RootOptions } from "../decision/decision.ts";
import type { Asked } from "../decision/state.ts";
import { useStable } from "../decision/hooks.ts";
import { useLabels } from "../labels/context.ts";
import { nameItems, type Names } from "../labels/names.ts";
import { namePiles, type PileName } from "../labels/piles.ts";
import { notify } from "../protocol/attempt.ts";
import { isRecord } from "../protocol/fields.ts";
import type { Card, WirePrompt } from "../protocol/types.ts";

interface Words {
  names: Names;
  pileNames: PileName[];
  sourceCard: Card | undefined;
  otherOwner: string | undefined;
}

const isCard = (card: unknown): card is Card => isRecord(card);

function findOtherOwner(
  { decidingPlayerId }: WirePrompt,
  { question, route }: Pick<Asked, "question" | "route">,
): string | undefined {
  const { subject, zones, items } = question;
  const mayBeLibrary = subject === "scry" ? zones : subject === "cards" ? [route.zone ?? "library"] : [];
  const owner = items[0]?.card.ownerId;
  if (!owner || !decidingPlayerId || owner === decidingPlayerId) return undefined;
  const inLibrary = mayBeLibrary.some((zone) => String(zone).startsWith("library"));
  return inLibrary && items.every(({ card }) => card.ownerId === owner) ? owner : undefined;
}

/** What the prompt's cards and piles are called on screen. `onTop` is the player's word on the destination. */
export function useWords(
  prompt: WirePrompt,
  { question, route }: Asked,
  onTop: boolean | undefined,
  displayCard: RootOptions["displayCard"],
): Words {
  const labels = useLabels();
  const displayed = useMemo(() => {
    const display = (card: Card): Card => {
      const shown = notify(() => displayCard?.(card));
      if (!isCard(shown)) return card;
      // An engine's `identity.name` would otherwise win over a `name` that the host has just set.
      return shown.name && shown.name !== card.name ? { ...shown, identity: { name: shown.name } } : shown;
    };
    return {
      items: displayCard && question.items.map(({ card }) => display(card)),
      source: isCard(prompt.sourceCard) ? display(prompt.sourceCard) : undefined,
    };
  }, [prompt, question, displayCard]);
  // A host's inline function gives equal cards on every render, which must not draw them again.
  const shown = useStable(displayed.items);
  return {
    sourceCard: displayed.source,
    names: useMemo(() => nameItems(question, shown, labels), [question, shown, labels]),
    pileNames: useMemo(
      () =>
        namePiles(
          question,
          { ...route, zone: route.zone ?? (onTop && route.movesInTurn ? "libraryTop" : undefined) },
          labels,
        ),
      [question, route, onTop, labels],
    ),
    // "Somewhere else" may be no library at all.
    otherOwner: useMemo(
      () => (onTop === false ? undefined : findOtherOwner(prompt, { question, route })),
      [prompt, question, route, onTop],
    ),
  };
}
