import { createOrderMemory, Prompt, type Envelope, type WirePrompt } from "mtg-prompt-kit";
import { triggerPrompt } from "mtg-prompt-kit/testing";
import { useState, type ReactNode } from "react";
import type { PromptArgs } from "../frame/meta.ts";
import { triggerOf } from "../scenery/triggers.ts";

const ODD_TURN = ["Ajani's Welcome", "Soul Warden", "Soul's Attendant"].map(triggerOf);
const EVEN_TURN = ["Soul Warden", "Ajani's Welcome", "Soul's Attendant", "Soul Warden"].map(triggerOf);

/** Asks about the same kinds of trigger turn after turn, with other ids and copies. */
export function Turns({ onSubmit, ...props }: PromptArgs): ReactNode {
  const [memory] = useState(() => createOrderMemory());
  const [turn, setTurn] = useState(1);
  return (
    <Prompt<WirePrompt, Envelope>
      {...props}
      prompt={triggerPrompt(turn % 2 ? ODD_TURN : EVEN_TURN, { promptId: turn, title: `Turn ${turn}` })}
      memory={memory}
      onSubmit={(reply) => {
        onSubmit(reply);
        setTurn(turn + 1);
      }}
    />
  );
}
