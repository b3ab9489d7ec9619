import type {
  AvailableAction,
  ChooseActionInput,
  ChooseActionOutput,
  ChooseBoardTargetsInput,
  GameViewDto,
  PromptInput,
  PromptOutput,
  TargetRef,
} from "@manabrew/protocol";
import type { Plan, Step } from "./plan.ts";
import { PLAYER } from "./table.ts";

export interface Autopilot {
  /** Throws on a prompt that it has no answer to. */
  answer: (input: PromptInput, view: GameViewDto) => PromptOutput;
  hasPlayedAll: () => boolean;
}

/** A shuffle would hide the order that the player chose, and the other two would repeat the spell. */
const DECLINED = /shuffle|command zone|\{LIFE\}/i;

function performs(action: AvailableAction, step: Step): boolean {
  return typeof step === "string"
    ? action.type === "cast" && action.label.endsWith(` ${step}`)
    : action.type === "activateAbility" && action.description.includes(step.activate);
}

/** Plays the steps of a plan and otherwise passes. It answers all that `hostGame` does not leave to the player. */
export function createAutopilot({ steps, take = 3, mulligans = 0 }: Plan): Autopilot {
  const remaining = [...steps];
  const amount = (min: number, max: number): number => Math.min(max, Math.max(min, take));

  function act({ actions }: ChooseActionInput, view: GameViewDto): ChooseActionOutput {
    // One pass at a time, so that the engine reports the stack after each resolution.
    if (view.stack.length > 0) return { type: "pass", exhaustStack: false };

    const [step] = remaining;
    const action = step && actions.find((each) => performs(each, step));
    if (action) {
      remaining.shift();
      return { type: "act", actionId: action.id };
    }
    return {
      type: "pass",
      exhaustStack: false,
      until: { playerId: PLAYER, phase: "main1", throughCombat: true },
    };
  }

  /** Only the player's own draws can be watched, so a spell aims at the player where it may. */
  function aim({ candidates, minTargets, maxTargets, chosenTargets }: ChooseBoardTargetsInput): TargetRef[] {
    const self = candidates.filter(({ id }) => id === PLAYER);
    return (self.length > 0 ? self : candidates).slice(0, amount(minTargets, maxTargets) - chosenTargets);
  }

  function answer(input: PromptInput, view: GameViewDto): PromptOutput {
    const { type } = input;
    switch (type) {
      case "diceRolled":
        return { type, output: { type: "diceRolledAcknowledged" } };
      case "mulligan":
        return { type, output: { type: "mulliganDecision", keep: input.mulliganCount >= mulligans } };
      case "revealCards":
        return { type, output: { type: "revealCardsAcknowledged" } };
      case "chooseAction":
        return { type, output: act(input, view) };
      case "chooseAttackers":
        return { type, output: { type: "declareAttackers", assignments: [] } };
      case "chooseBoardTargets":
        return { type, output: { type: "boardTargets", chosen: aim(input) } };
      case "payManaCost":
        // `auto` only taps for mana. A second answer spends it.
        return { type, output: { type: "pay", auto: !input.canConfirmFromPool } };
      case "chooseBoolean": {
        const { title, description } = input.presentation;
        return { type, output: { type: "decision", value: !DECLINED.test(`${title} ${description}`) } };
      }
      case "chooseCards": {
        const chosen = input.cards.slice(0, amount(input.min, input.max));
        return { type, output: { type: "chooseCardsDecision", chosenCardIds: chosen.map(({ id }) => id) } };
      }
      case "chooseFromSelection": {
        const chosenIndices = [...input.options.keys()].slice(-Math.max(1, input.minTotal));
        return { type, output: { type: "selectionDecision", chosenIndices } };
      }
      default:
        throw new Error(`The autopilot cannot answer a "${type}" prompt.`);
    }
  }

  return { answer, hasPlayedAll: () => remaining.length === 0 };
}
