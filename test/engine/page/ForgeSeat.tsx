// From the README of version 0.1.0. Hosts have copied it, so it must work unchanged.
import type { ForgeEngine } from "@manabrew/forge-wasm";
import { Prompt, type WirePrompt } from "mtg-prompt-kit";
import { toForgeReply } from "mtg-prompt-kit/forge";

export function ForgeSeat({ prompt, engine }: { prompt: WirePrompt; engine: ForgeEngine }) {
  return (
    <Prompt
      prompt={prompt}
      onSubmit={(reply) => {
        const { promptId, action } = toForgeReply(prompt, reply);
        engine.respond(promptId, action);
      }}
    />
  );
}
