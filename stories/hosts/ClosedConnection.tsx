import { Prompt } from "mtg-prompt-kit";
import type { ReactNode } from "react";
import type { PromptArgs } from "../frame/meta.ts";

/** Fails to send every answer. The player sees the message of what `onSubmit` throws. */
export function ClosedConnection({ onSubmit, ...props }: PromptArgs): ReactNode {
  return (
    <Prompt
      {...props}
      onSubmit={(reply) => {
        onSubmit(reply);
        throw new Error("The connection is closed.");
      }}
    />
  );
}
