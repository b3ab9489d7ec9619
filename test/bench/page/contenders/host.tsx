import type { ReactNode } from "react";
import {
  createOrderMemory,
  defaultLabels,
  ReorderPrompt,
  ScryPrompt,
  type Labels,
  type ReorderInput,
  type ScryInput,
} from "mtg-prompt-kit";
import { heard, toPiles, type ContenderProps } from "../contender.ts";

const memory = createOrderMemory();

/** A row words its rank each time that it renders. */
const rank: Labels["rank"] = (first, last) => {
  heard.rowRenders++;
  return defaultLabels.rank(first, last);
};

/** The kit in a host that uses both prompts, and passes new objects and callbacks with each render. */
export default function Host({ input, onSubmit }: ContenderProps<ReorderInput | ScryInput>): ReactNode {
  const onChange: typeof onSubmit = (answer) => (heard.changed = toPiles(answer));
  const props = { onSubmit, onChange, labels: { rank } };
  return "cards" in input ? (
    <ScryPrompt input={input} {...props} />
  ) : (
    <ReorderPrompt input={input} memory={memory} {...props} />
  );
}
