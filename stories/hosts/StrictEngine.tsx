import { Prompt, type EngineError } from "mtg-prompt-kit";
import { useState, type ReactNode } from "react";
import type { PromptArgs } from "../frame/meta.ts";

/** Rejects the first answer. The host clears `error` as it sends, so that the same words can come twice. */
export function StrictEngine({ onSubmit, ...props }: PromptArgs): ReactNode {
  const [error, setError] = useState<EngineError>();
  const [answers, setAnswers] = useState(0);
  return (
    <Prompt
      {...props}
      error={props.error || error}
      onSubmit={(reply) => {
        onSubmit(reply);
        setAnswers(answers + 1);
        setError(answers === 0 ? { message: "The game was paused.", promptId: reply.promptId } : undefined);
      }}
    />
  );
}
