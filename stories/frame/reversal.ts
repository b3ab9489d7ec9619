import type { Action, FlatReply } from "mtg-prompt-kit";

type Output = FlatReply["output"];
type Answer = Output & { action?: Action; output?: Output };

/** Whether an answer, in any envelope or none, lists the items in `stage` from last to first. */
export function isReverseOfScreen(answer: unknown, stage: HTMLElement | null): boolean {
  const given = answer as Answer;
  const output = given.action?.output ?? given.output ?? given;
  if (!stage || output.type !== "reorderDecision" || output.orderedIds.length < 2) return false;
  const shown = [...stage.querySelectorAll<HTMLElement>("[data-item-id]")].toReversed();
  return output.orderedIds.every((id, index) => id === shown[index]?.dataset["itemId"]);
}
