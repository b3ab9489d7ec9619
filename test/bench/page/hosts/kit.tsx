import type { ReactNode } from "react";
import { ReorderPrompt, ScryPrompt } from "mtg-prompt-kit";
import "mtg-prompt-kit/styles.css";
import { toPiles } from "../../prompts.ts";
import { submit, type ShownProps } from "../shown.ts";

const onSubmit = (output: Parameters<typeof toPiles>[0]): void => submit(toPiles(output));

/** The kit as it comes, which is what the peers are measured against. */
export default function Kit({ prompt: { input, sourceCard }, cardImage }: ShownProps): ReactNode {
  const props = { sourceCard, cardImage, onSubmit };
  return input.type === "scry" ? (
    <ScryPrompt input={input} {...props} />
  ) : (
    <ReorderPrompt input={input} {...props} />
  );
}
