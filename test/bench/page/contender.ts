import type { ReorderInput, ReorderOutput, ScryOutput } from "mtg-prompt-kit";

/** What the default export of each module in `contenders/` takes. */
export interface ContenderProps<Input = ReorderInput> {
  input: Input;
  onSubmit: (answer: ReorderOutput | ScryOutput) => void;
}

export function toPiles(answer: ReorderOutput | ScryOutput): string[][] {
  return answer.type === "reorderDecision" ? [answer.orderedIds] : answer.zoneCardIds;
}

/** What the kit or a peer has told its host. */
export const heard: { submitted?: string[][]; changed?: string[][]; rowRenders: number } = { rowRenders: 0 };
