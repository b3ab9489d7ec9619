// A host with a card type of its own. It must compile with no cast, and each marked line must not.

import {
  Prompt,
  PromptPiles,
  PromptRoot,
  ReorderPrompt,
  ScryPrompt,
  usePrompt,
  type Bins,
  type Card,
  type PromptProps,
  type Reply,
  type WirePrompt,
} from "mtg-prompt-kit";
import type { ReactNode } from "react";

interface GameCard {
  id: string;
  name: string;
  manaValue: number;
}

declare const cards: GameCard[];
declare const saved: Reply<number>;
declare function print(value: number): void;
declare function send(reply: object): void;

const zones = ["libraryBottom", "hand"];
const plainBins: Bins = { hand: { accepts: (card) => card.name === "Opt" } };

export const scry = (
  <ScryPrompt
    input={{ cards, zones }}
    bins={{ hand: { accepts: (card) => card.manaValue <= 3 } }}
    validate={(piles) =>
      piles.some(({ items }) => items.some(({ card }) => card.manaValue > 9)) && "Too dear."
    }
    renderCard={(card) => card.manaValue}
    renderRow={(card) => card.manaValue}
    cardImage={(card) => `/${card.manaValue}/${card.identity?.name}`}
    displayCard={(card) => ({ ...card, text: String(card.manaValue) })}
    onLook={(card) => print(card.manaValue)}
    onHighlight={(card) => print(card?.manaValue ?? 0)}
    onSubmit={send}
  />
);

export const withPlainTypes = (
  <ScryPrompt
    input={{ cards, zones }}
    bins={plainBins}
    renderCard={(card: Card) => card.id}
    onSubmit={send}
  />
);

export const reorder = (
  <ReorderPrompt
    input={{ items: cards.map((card) => ({ id: card.id, card })) }}
    renderRow={(card) => card.manaValue}
    onSubmit={send}
  />
);

export const whole = (
  <Prompt
    prompt={{ promptId: 1, input: { type: "scry", cards, zones } }}
    defaultAnswer={saved}
    renderCard={(card) => card.manaValue}
    onSubmit={(reply) => print(reply.action.output.zoneCardIds.length + reply.promptId)}
  />
);

export function FromParts(): ReactNode {
  const decision = usePrompt({
    prompt: { input: { type: "reorder", items: cards.map((card) => ({ id: card.id, card })) } },
    envelope: "flat",
    onSubmit: ({ output }) => print(output.orderedIds.length),
  });
  print(decision.piles[0]?.items[0]?.card.manaValue ?? 0);
  return (
    <PromptRoot
      decision={decision}
      renderRow={(card) => card.manaValue}
      onLook={(card) => print(card.manaValue)}
    >
      <PromptPiles />
    </PromptRoot>
  );
}

export function Wrapper<Wire extends WirePrompt>(props: PromptProps<Wire>): ReactNode {
  return <Prompt {...props} renderCard={(card) => card.name} />;
}

export function Seat<Wire extends WirePrompt>({ prompt }: { prompt: Wire | null }): ReactNode {
  return <Prompt prompt={prompt} renderCard={(card) => card.name} onSubmit={send} />;
}

export const anotherType = (
  <Prompt prompt={{ input: { type: "chooseAction", actions: [] } }} onSubmit={send} />
);

// @ts-expect-error A scry has `cards`.
export const misspelt = <Prompt prompt={{ input: { type: "scry", crads: cards, zones } }} onSubmit={send} />;

export const wrongField = (
  // @ts-expect-error The host's cards have no such field.
  <ScryPrompt input={{ cards, zones }} renderCard={(card) => card.mine} onSubmit={send} />
);

export function Plain({ prompt }: { prompt: WirePrompt }): ReactNode {
  // @ts-expect-error A plain prompt may be a reorder.
  return <Prompt prompt={prompt} onSubmit={(reply) => reply.action.output.zoneCardIds} />;
}
