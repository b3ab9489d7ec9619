import { Prompt, type Envelope, type PromptId, type Reply } from "mtg-prompt-kit";
import { useState, type ReactNode } from "react";
import { HostButton } from "../frame/HostButton.tsx";
import type { PromptArgs } from "../frame/meta.ts";

/** Keeps the answer as it stands, to send if the player's time runs out. */
export function TurnTimer(props: PromptArgs): ReactNode {
  const [draft, setDraft] = useState<Reply<PromptId, Envelope>>();
  const [expired, setExpired] = useState(false);

  function expire(): void {
    setExpired(true);
    if (draft) props.onSubmit(draft);
  }

  return (
    <>
      <Prompt {...props} disabled={props.disabled || expired} onChange={setDraft} />
      <div className="panel" dir="ltr" lang="en">
        <div className="wire">
          <p>
            <b>As it stands:</b> <code>{JSON.stringify(draft)}</code>
          </p>
          <HostButton disabled={expired} onPress={expire}>
            Run out of time
          </HostButton>
        </div>
      </div>
    </>
  );
}
