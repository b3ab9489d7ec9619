import type { Meta } from "@storybook/react-vite";
import { scry2, teval } from "./fixtures/spec.ts";
import { promptMeta, type PromptArgs, type PromptStory } from "./frame/meta.ts";

export default { ...promptMeta, title: "Components/Prompt", tags: ["autodocs"] } satisfies Meta<PromptArgs>;

/** It reads `input.type`, shows the right prompt, and replies with the same `promptId`. */
export const ActionEnvelope: PromptStory = { args: { prompt: teval.prompt, envelope: "action" } };

/** With `envelope="flat"` the reply is `{ promptId, output }`. */
export const FlatEnvelope: PromptStory = { args: { prompt: scry2.prompt, envelope: "flat" } };
