import { Prompt } from "mtg-prompt-kit";
import type { ReactNode } from "react";
import type { PromptArgs } from "../frame/meta.ts";

function send(): never {
  throw new Error("The connection is closed.");
}

/** Fails to send every answer. The player sees the message of what `onSubmit` throws. */
export function ClosedConnection(props: PromptArgs): ReactNode {
  return <Prompt {...props} onSubmit={send} />;
}
