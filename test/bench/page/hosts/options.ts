import { useMemo } from "react";
import { createOrderMemory, type Card, type PromptOptions } from "mtg-prompt-kit/headless";
import { idsOf, toPiles, type Dealt } from "../../prompts.ts";
import { firstToLast, onWire } from "../../scenes.ts";
import { heard, submit, type ShownProps } from "../shown.ts";

const translate = (card: Card): Card => ({ ...card, text: card.text?.toUpperCase() ?? "" });

/** The hand takes one or two cards, and refuses one card in five: those whose id ends in 4 or 9. */
function digBins(): PromptOptions<Dealt, "flat">["bins"] {
  return { hand: { label: "Hand", min: 1, max: 2, ordered: false, accepts: ({ id }) => !/[49]$/.test(id) } };
}

/** The options of a host that uses the scene's features, and passes new callbacks with each render. */
export function useOptions({ scene, prompt, scryfall }: ShownProps): PromptOptions<Dealt, "flat"> {
  const { remembers, translated, restored, validates, listens, step, ownLook } = scene;
  const memory = useMemo(
    () => (remembers ? createOrderMemory({ storage: localStorage }) : undefined),
    [remembers],
  );
  const answerAfter = (moves: number) => ({
    promptId: prompt.promptId,
    output: {
      type: "reorderDecision" as const,
      orderedIds: onWire(scene, [firstToLast(idsOf(prompt), moves)])[0]!,
    },
  });
  const first = validates && idsOf(prompt)[0];
  return {
    prompt,
    envelope: "flat",
    memory,
    displayCard: translated ? (card) => translate(card) : scryfall?.displayCard,
    bins: scene.prompt === "dig" ? digBins() : undefined,
    defaultAnswer: restored ? answerAfter(1) : undefined,
    shownAnswer: step === undefined ? undefined : answerAfter(step),
    validate: first
      ? ([pile]) => pile!.items.at(-1)!.id === first && "That card may not be last."
      : undefined,
    onEvent: listens
      ? ({ type }) => {
          heard.events ??= [];
          heard.events.push(type);
        }
      : undefined,
    onLook: ownLook
      ? (_, { id }) => {
          heard.looked = id;
        }
      : undefined,
    onChange: ({ output }) => {
      heard.changed = toPiles(output);
    },
    onSubmit: ({ output }) => submit(toPiles(output)),
  };
}
