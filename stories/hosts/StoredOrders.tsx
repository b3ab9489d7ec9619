import { createOrderMemory, Prompt, type Envelope, type WirePrompt } from "mtg-prompt-kit";
import { useState, type ReactNode } from "react";
import { HostButton } from "../frame/HostButton.tsx";
import type { PromptArgs } from "../frame/meta.ts";

const memory = createOrderMemory({ storage: localStorage });

let promptsAsked = 0;

/** Keeps trigger orders across reloads, standing orders included. */
export function StoredOrders({ prompt, ...props }: PromptArgs): ReactNode {
  // An engine gives each prompt a new id. A standing order answers an id once, and leaves a repeat to the player.
  const [promptId] = useState(() => ++promptsAsked);
  // Memory is read as a prompt starts, so the one on screen must start again to show that it is empty.
  const [cleared, setCleared] = useState(0);

  function forget(): void {
    memory.clear();
    setCleared(cleared + 1);
  }

  return (
    <>
      <div className="toolbar" dir="ltr" lang="en">
        <HostButton onPress={() => location.reload()}>Reload the page</HostButton>
        <HostButton onPress={forget}>Forget all orders</HostButton>
      </div>
      <Prompt<WirePrompt, Envelope>
        key={cleared}
        {...props}
        prompt={prompt && { ...prompt, promptId }}
        memory={memory}
      />
    </>
  );
}
