import { useMemo } from "react";
import { createOrderMemory, type Card, type PromptOptions } from "mtg-prompt-kit/headless";
import { idsOf, toPiles, type Dealt } from "../../prompts.ts";
import { firstToLast, onWire } from "../../scenes.ts";
import { heard, submit, type ShownProps } from "../shown.ts";

const translate = (card: Card): Card => ({ ...card, text: card.text?.toUpperCase() ?? "" });

/** The options of a host that uses the scene's features, and passes new callbacks with each render. */
export function useOptions({ scene, prompt }: ShownProps): PromptOptions<Dealt, "flat"> {
  const { remembers, translated, restored } = scene;
  const memory = useMemo(
    () => (remembers ? createOrderMemory({ storage: localStorage }) : undefined),
    [remembers],
  );
  const orderedIds = restored && onWire(scene, [firstToLast(idsOf(prompt))])[0];
  return {
    prompt,
    envelope: "flat",
    memory,
    displayCard: translated ? (card) => translate(card) : undefined,
    defaultAnswer: orderedIds
      ? { promptId: prompt.promptId, output: { type: "reorderDecision", orderedIds } }
      : undefined,
    onChange: ({ output }) => (heard.changed = toPiles(output)),
    onSubmit: ({ output }) => submit(toPiles(output)),
  };
}
