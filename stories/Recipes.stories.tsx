import type { Meta, StoryObj } from "@storybook/react-vite";
import { showing } from "./frame/source.ts";
import { withExchange } from "./frame/withExchange.tsx";
import { AlreadySplit as AlreadySplitHost } from "./recipes/AlreadySplit.tsx";
import { CollectedCompany as CollectedCompanyHost } from "./recipes/CollectedCompany.tsx";
import { DigThroughTime as DigThroughTimeHost } from "./recipes/DigThroughTime.tsx";
import { FactOrFiction as FactOrFictionHost } from "./recipes/FactOrFiction.tsx";
import { KeepOneOnTop as KeepOneOnTopHost } from "./recipes/KeepOneOnTop.tsx";
import { Mulligan as MulliganHost } from "./recipes/Mulligan.tsx";
import { OwnCard as OwnCardHost } from "./recipes/OwnCard.tsx";
import { OwnModal as OwnModalHost } from "./recipes/OwnModal.tsx";
import { ScryfallCards as ScryfallCardsHost } from "./recipes/ScryfallCards.tsx";
import { TellingTime as TellingTimeHost } from "./recipes/TellingTime.tsx";
import { TotalManaValue as TotalManaValueHost } from "./recipes/TotalManaValue.tsx";
import { TurnOrder as TurnOrderHost } from "./recipes/TurnOrder.tsx";
import { TurnTimer as TurnTimerHost } from "./recipes/TurnTimer.tsx";
import * as data from "./scenery/recipeData.ts";
import * as scryfall from "./scenery/scryfall.ts";

interface RecipeArgs {
  /** Shows what the recipe gave to its `onDone`. */
  onSubmit: (answer: unknown) => void;
  /** Whether the client shows its modal. */
  open?: boolean;
  /** How long the turn timer runs. */
  seconds?: number;
}

type Recipe = StoryObj<RecipeArgs>;

export default {
  title: "Recipes",
  decorators: [withExchange],
  parameters: { controls: { disable: true } },
} satisfies Meta<RecipeArgs>;

/** Up to two of six, and only small creatures: `max` and `accepts`. The battlefield has no order, and the bottom has one. */
export const CollectedCompany: Recipe = {
  name: "Collected Company",
  render: ({ onSubmit }) => <CollectedCompanyHost {...data.collectedCompany} onDone={onSubmit} />,
  parameters: showing("recipes/CollectedCompany.tsx"),
};

/** Exactly two of seven: `min` and `max`. Confirm waits until the hand has both. */
export const DigThroughTime: Recipe = {
  name: "Dig Through Time",
  render: ({ onSubmit }) => <DigThroughTimeHost {...data.digThroughTime} onDone={onSubmit} />,
  parameters: showing("recipes/DigThroughTime.tsx"),
  tags: ["needs-two"],
};

/** Two of seven go to the bottom. The cards start in the hand, and show their pictures on a phone too. */
export const Mulligan: Recipe = {
  name: "London Mulligan",
  render: ({ onSubmit }) => <MulliganHost {...data.mulligan} onDone={onSubmit} />,
  parameters: showing("recipes/Mulligan.tsx"),
  tags: ["needs-two"],
};

/** Three bins with a `max` of 1. Send a card to another bin, and the two cards swap. */
export const TellingTime: Recipe = {
  name: "Telling Time",
  render: ({ onSubmit }) => <TellingTimeHost {...data.tellingTime} onDone={onSubmit} />,
  parameters: showing("recipes/TellingTime.tsx"),
};

/** The top takes one card at most, so the cards start in the graveyard. A second card swaps with the first. */
export const KeepOneOnTop: Recipe = {
  name: "Keep One on Top",
  render: ({ onSubmit }) => <KeepOneOnTopHost {...data.keepOneOnTop} onDone={onSubmit} />,
  parameters: showing("recipes/KeepOneOnTop.tsx"),
};

/** Two piles that are no zones of the game. Each has a `label`, and `ordered: false`. */
export const FactOrFiction: Recipe = {
  name: "Fact or Fiction",
  render: ({ onSubmit }) => <FactOrFictionHost {...data.factOrFiction} onDone={onSubmit} />,
  parameters: showing("recipes/FactOrFiction.tsx"),
};

/** `accepts` locks each card in its pile, and leaves only the order to choose. */
export const AlreadySplit: Recipe = {
  name: "Already Split",
  render: ({ onSubmit }) => <AlreadySplitHost {...data.alreadySplit} onDone={onSubmit} />,
  parameters: showing("recipes/AlreadySplit.tsx"),
};

/** A sum is a rule for `validate`. Take Serra Angel and Eternal Witness, and Confirm waits. */
export const TotalManaValue: Recipe = {
  name: "Total Mana Value",
  render: ({ onSubmit }) => <TotalManaValueHost {...data.totalManaValue} onDone={onSubmit} />,
  parameters: showing("recipes/TotalManaValue.tsx"),
};

/** A reorder of things that are no cards. `renderRow` draws each player, and the kit keeps the ranks and the buttons. */
export const TurnOrder: Recipe = {
  name: "Turn Order",
  render: ({ onSubmit }) => <TurnOrderHost {...data.turnOrder} onDone={onSubmit} />,
  parameters: showing("recipes/TurnOrder.tsx"),
};

/** The parts in a client's own modal, with its own rows and card type. Its button is outside `PromptRoot`, and follows `decision.canConfirm`. */
export const OwnModal: Recipe = {
  name: "Own Modal",
  args: { open: true },
  render: ({ open, onSubmit }) => <>{open && <OwnModalHost {...data.ownModal} onDone={onSubmit} />}</>,
  parameters: showing("recipes/OwnModal.tsx", "recipes/own-modal.css"),
  tags: ["needs-two"],
};

/** `renderCard` draws the client's own card, and gets it in the client's own type. The ranks and the buttons stay the kit's. */
export const OwnCard: Recipe = {
  name: "Own Card",
  render: ({ onSubmit }) => <OwnCardHost {...data.ownCard} onDone={onSubmit} />,
  parameters: showing("recipes/OwnCard.tsx", "recipes/own-card.css"),
};

/** `fromScryfall` gives the engine's cards their pictures, and all that the engine leaves out. Tap Moor Shepherd, and turn it over. These cards are made up. */
export const ScryfallCards: Recipe = {
  name: "Scryfall Cards",
  render: ({ onSubmit }) => <ScryfallCardsHost {...scryfall} send={onSubmit} />,
  parameters: showing("recipes/ScryfallCards.tsx"),
};

/** Take one card or none, and wait. When time runs out, `confirm({ force: true })` fills the hand to its `min` and answers. */
export const TurnTimer: Recipe = {
  name: "Turn Timer",
  render: ({ seconds = 30, onSubmit }) => (
    <TurnTimerHost {...data.turnTimer} seconds={seconds} onDone={onSubmit} />
  ),
  parameters: showing("recipes/TurnTimer.tsx"),
  tags: ["needs-two"],
};
