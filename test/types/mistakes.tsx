// Each of these must fail to compile. If the kit's declarations decayed to `any`, none would.

import type { ForgeEngine } from "@manabrew/forge-wasm";
import type * as Wire from "@manabrew/protocol";
import { type ActionReply, type FlatReply, Prompt, ReorderPrompt, ScryPrompt } from "mtg-prompt-kit";
import { toForgeReply } from "mtg-prompt-kit/forge";

declare const engine: ForgeEngine;
declare const prompt: Wire.Prompt;
declare const agentPrompt: Wire.AgentPrompt;
declare const scry: Wire.ScryInput;
declare const reply: ActionReply;
declare const flatReply: FlatReply;
declare function send(message: Wire.ClientToServerMessage): void;
declare function answerReorder(output: Wire.ReorderOutput): void;

// @ts-expect-error A scry input has no items.
export const wrongInput = <ReorderPrompt input={scry} onSubmit={answerReorder} />;

// @ts-expect-error A scry output is not a reorder output.
export const wrongOutput = <ScryPrompt input={scry} onSubmit={answerReorder} />;

// @ts-expect-error The id of a `Prompt` is an optional string, and a client message needs a number.
export const wrongId = <Prompt prompt={prompt} onSubmit={send} />;

// @ts-expect-error A flat reply is not a client message.
export const wrongEnvelope = <Prompt prompt={agentPrompt} envelope="flat" onSubmit={send} />;

// @ts-expect-error The adapter takes the default envelope only.
toForgeReply(prompt, flatReply);

// @ts-expect-error The engine takes the action, not the whole reply.
engine.respond(1, toForgeReply(prompt, reply));

// @ts-expect-error Only a `shownAnswer` needs no `onSubmit`.
export const noSubmit = <Prompt prompt={prompt} />;

// @ts-expect-error The same holds for a bare input.
export const noBareSubmit = <ScryPrompt input={scry} />;
