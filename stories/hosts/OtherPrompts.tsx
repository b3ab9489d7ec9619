import { Prompt } from "mtg-prompt-kit";
import type { ReactNode } from "react";
import type { PromptArgs } from "../frame/meta.ts";

/** Draws every prompt that is neither a reorder nor a scry. */
export function OtherPrompts(props: PromptArgs): ReactNode {
  return (
    <Prompt
      {...props}
      fallback={({ input }) => (
        <div className="panel">
          <div className="wire">
            <p>
              The host's own <code>{input.type}</code> prompt goes here.
            </p>
          </div>
        </div>
      )}
    />
  );
}
