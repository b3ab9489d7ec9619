import { Prompt, type EngineError } from "mtg-prompt-kit";
import { useState, type ReactNode } from "react";
import type { PromptArgs } from "../frame/meta.ts";

const LATENCY = 150;

/**
 * Rejects the first answer, a moment later. `error` is compared by value, so the host clears it as it sends, and the
 * same words can come twice. An engine that rejects at once throws from `onSubmit` instead.
 */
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
        setError(undefined);
        if (answers > 0) return;
        setTimeout(() => setError({ message: "The game was paused.", promptId: reply.promptId }), LATENCY);
      }}
    />
  );
}
