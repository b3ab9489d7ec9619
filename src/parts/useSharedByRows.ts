import { useMemo } from "react";
import { useBoardState } from "../board/board.ts";
import type { Step } from "../board/commands.ts";
import type { PromptStrings } from "../board/strings.ts";
import type { BinPlan } from "../layout/plan.ts";
import { isRanked } from "../model/rules.ts";
import type { Question } from "../protocol/question.ts";

/** What all the rows of a bin have in common. It changes seldom, and each change renders them all. */
export interface SharedByRows {
  /** The index of their pile. */
  pile: number;
  /** How their bin draws them. */
  bin: BinPlan;
  /** The labels, and the names of the items and the piles. */
  strings: PromptStrings;
  /** The items that the rows' keys point to. */
  question: Question;
  /** Whether the rows have numbers, and can be put in another order. */
  hasRanks: boolean;
  /** The step buttons that each row has. */
  steps: readonly Step[];
  /** Whether those buttons are off, because the player is picking in order. */
  areStepsOff: boolean;
  /** Whether no card can be moved now. */
  isReadOnly: boolean;
  /** Whether the prompt shows someone else's answer, and so has no buttons that move a card. */
  isSpectator: boolean;
}

const NO_STEPS: readonly Step[] = [];
const SINGLE_STEPS: readonly Step[] = ["up", "down"];
const ALL_STEPS: readonly Step[] = ["first", "up", "down", "last"];

function stepsAmong(rowCount: number): readonly Step[] {
  if (rowCount < 2) return NO_STEPS;
  // In a pile of two, first and last would do the same as up and down.
  return rowCount === 2 ? SINGLE_STEPS : ALL_STEPS;
}

export function useSharedByRows(pile: number, bin: BinPlan): SharedByRows {
  const strings = useBoardState((state) => state.strings);
  const question = useBoardState((state) => state.question);
  const hasRanks = isRanked(question, pile);
  const steps = useBoardState(({ table }) =>
    hasRanks ? stepsAmong(table.piles[pile]?.length ?? 0) : NO_STEPS,
  );
  // Steps are off while picking, but only where they show at rest. To turn hidden ones off would render every row.
  const areStepsOff = useBoardState(({ table }) => table.picks !== undefined && bin.steps > 0);
  const isReadOnly = useBoardState((state) => state.isReadOnly);
  const isSpectator = useBoardState((state) => state.isSpectator);
  return useMemo(
    () => ({ pile, bin, strings, question, hasRanks, steps, areStepsOff, isReadOnly, isSpectator }),
    [pile, bin, strings, question, hasRanks, steps, areStepsOff, isReadOnly, isSpectator],
  );
}
