import { createContext, useContext, type Context } from "react";
import type { State } from "../decision/state.ts";
import type { Inputs } from "../input/commands.ts";
import type { Names } from "../labels/names.ts";
import type { PileName } from "../labels/piles.ts";
import type { Plan, Room } from "../layout/plan.ts";
import type { Question } from "../protocol/question.ts";
import type { Card } from "../protocol/types.ts";

/** What no move changes. Rows read only this, so that a move renders only the rows that it touches. */
export interface View {
  inputs: Inputs;
  question: Question;
  names: Names;
  pileNames: PileName[];
  plan: Plan;
  room: Room | undefined;
  /** Whether the host draws cards, by picture or by `renderCard`. */
  hasArt: boolean;
}

/** What the other parts draw from. */
export interface Moment {
  /** Another for each prompt. As a React key, it keeps a press on one prompt from ending on the next. */
  identity: string;
  state: State;
  frozen: boolean;
  disabled: boolean;
  /** What the host's `validate` says against the piles. */
  objection: string | undefined;
  /** As it is to be shown. */
  sourceCard: Card | undefined;
  /** Whether the player is asked where the cards go. */
  asks: boolean;
  /** The owner of the library, where that is not the deciding player. */
  otherOwner: string | undefined;
  hasMemory: boolean;
  /** What `Group alike` would do, where it helps. */
  grouping: "folds" | "reorders" | undefined;
  /** The piles are drawn empty first, to measure their room. */
  measuring: boolean;
  setRoom: (room: Room | undefined) => void;
}

export const ViewContext: Context<View | undefined> = createContext<View | undefined>(undefined);
export const MomentContext: Context<Moment | undefined> = createContext<Moment | undefined>(undefined);

function required<Value>(value: Value | undefined): Value {
  if (!value) throw new Error("mtg-prompt-kit: the parts must be inside a <PromptRoot>.");
  return value;
}

export const useView = (): View => required(useContext(ViewContext));
export const useMoment = (): Moment => required(useContext(MomentContext));
