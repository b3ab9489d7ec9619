"use client";

import { Prompt, type WirePrompt } from "mtg-prompt-kit";
import { toForgeReply } from "mtg-prompt-kit/forge";
import { useState, type ReactNode } from "react";
import { everything } from "./everything";

export function Seat({ prompt }: { prompt: WirePrompt }): ReactNode {
  const [sent, setSent] = useState("");
  return (
    <div data-exports={everything.flatMap(Object.keys).length}>
      <Prompt prompt={prompt} onSubmit={(reply) => setSent(JSON.stringify(toForgeReply(prompt, reply)))} />
      <output aria-label="Sent">{sent}</output>
    </div>
  );
}
