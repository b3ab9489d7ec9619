// A host typed with the protocol's own package. It must compile with no cast.

import type { ForgeEngine } from "@manabrew/forge-wasm";
import type * as Wire from "@manabrew/protocol";
import { Prompt, ReorderPrompt, ScryPrompt } from "mtg-prompt-kit";
import { toForgeReply } from "mtg-prompt-kit/forge";
import type { ReactNode } from "react";

declare const engine: ForgeEngine;
declare const error: Wire.ProtocolError | undefined;
declare function send(message: Wire.ClientToServerMessage): void;
declare function answerReorder(output: Wire.ReorderOutput): void;
declare function answerScry(output: Wire.ScryOutput): void;

export function BareInputs(props: { reorder: Wire.ReorderInput; scry: Wire.ScryInput }): ReactNode {
  return (
    <>
      <ReorderPrompt input={props.reorder} onSubmit={answerReorder} />
      <ScryPrompt input={props.scry} onSubmit={answerScry} />
    </>
  );
}

export function OwnSwitch({ input, promptId, sourceCard }: Wire.Prompt): ReactNode {
  const envelope = { promptId, sourceCard, error };
  if (input.type === "reorder") return <ReorderPrompt {...envelope} input={input} onSubmit={answerReorder} />;
  if (input.type === "scry") return <ScryPrompt {...envelope} input={input} onSubmit={answerScry} />;
  return null;
}

/** An `AgentPrompt` has a numeric id, so its reply is a whole client message. */
export function SocketSeat({ prompt }: { prompt: Wire.AgentPrompt | null }): ReactNode {
  return <Prompt prompt={prompt} error={error} onSubmit={send} />;
}

export function ForgeSeat({ prompt }: { prompt: Wire.Prompt }): ReactNode {
  return (
    <Prompt
      prompt={prompt}
      onSubmit={(reply) => {
        const corrected = toForgeReply(prompt, reply);
        engine.respond(corrected.promptId, corrected.action);
        send(corrected);
      }}
    />
  );
}

export function Spectator(props: { scry: Wire.ScryInput; answer: Wire.ScryOutput }): ReactNode {
  return <ScryPrompt input={props.scry} shownAnswer={props.answer} />;
}
