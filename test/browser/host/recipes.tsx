import type { ReactNode } from "react";
import { AlreadySplit } from "../../../stories/recipes/AlreadySplit.tsx";
import { CollectedCompany } from "../../../stories/recipes/CollectedCompany.tsx";
import { DigThroughTime } from "../../../stories/recipes/DigThroughTime.tsx";
import { FactOrFiction } from "../../../stories/recipes/FactOrFiction.tsx";
import { KeepOneOnTop } from "../../../stories/recipes/KeepOneOnTop.tsx";
import { Mulligan } from "../../../stories/recipes/Mulligan.tsx";
import { OwnModal } from "../../../stories/recipes/OwnModal.tsx";
import { TellingTime } from "../../../stories/recipes/TellingTime.tsx";
import { TotalManaValue } from "../../../stories/recipes/TotalManaValue.tsx";
import { TurnOrder } from "../../../stories/recipes/TurnOrder.tsx";
import * as data from "../../../stories/scenery/recipeData.ts";

/** Each recipe, with the cards that its story gives it. */
export const RECIPES = {
  collectedCompany: (onDone) => <CollectedCompany {...data.collectedCompany} onDone={onDone} />,
  digThroughTime: (onDone) => <DigThroughTime {...data.digThroughTime} onDone={onDone} />,
  mulligan: (onDone) => <Mulligan {...data.mulligan} onDone={onDone} />,
  tellingTime: (onDone) => <TellingTime {...data.tellingTime} onDone={onDone} />,
  keepOneOnTop: (onDone) => <KeepOneOnTop {...data.keepOneOnTop} onDone={onDone} />,
  factOrFiction: (onDone) => <FactOrFiction {...data.factOrFiction} onDone={onDone} />,
  alreadySplit: (onDone) => <AlreadySplit {...data.alreadySplit} onDone={onDone} />,
  totalManaValue: (onDone) => <TotalManaValue {...data.totalManaValue} onDone={onDone} />,
  turnOrder: (onDone) => <TurnOrder {...data.turnOrder} onDone={onDone} />,
  ownModal: (onDone) => <OwnModal {...data.ownModal} onDone={onDone} />,
} satisfies Record<string, (onDone: (answer: unknown) => void) => ReactNode>;

export type RecipeName = keyof typeof RECIPES;
