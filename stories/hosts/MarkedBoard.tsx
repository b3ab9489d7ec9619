import { Prompt } from "mtg-prompt-kit";
import { useState, type ReactNode } from "react";
import type { PromptArgs } from "../frame/meta.ts";
import { Battlefield } from "../scenery/Battlefield.tsx";
import { recorded } from "../scenery/cards.ts";

const PERMANENTS = ["Soul's Attendant", "Tarmogoyf", "Soul Warden", "Ajani's Welcome"].map(recorded);

/** Marks the permanent whose trigger is under the pointer or focus. */
export function MarkedBoard(props: PromptArgs): ReactNode {
  const [marked, setMarked] = useState<string>();
  return (
    <>
      <div className="panel">
        <Battlefield rows={[PERMANENTS]} marked={marked} />
      </div>
      <Prompt {...props} onHighlight={(card) => setMarked(card?.id)} />
    </>
  );
}
