import type { Meta } from "@storybook/react-vite";
import { Prompt } from "mtg-prompt-kit";
import surveil from "./fixtures/recordings/surveil-3-c.json";
import { teval } from "./fixtures/spec.ts";
import type { PromptStory } from "./frame/meta.ts";
import { withExchange } from "./frame/withExchange.tsx";
import { Playground as PastedPrompt } from "./playground/Playground.tsx";

export default { title: "Start" } satisfies Meta;

/** A prompt that a real engine sent. Drag a card, use its buttons, or focus its number and press Space and the arrow keys. */
export const TryIt: PromptStory = {
  decorators: [withExchange],
  render: (args) => <Prompt {...args} />,
  args: { prompt: surveil },
};

export const Playground: PromptStory = {
  render: ({ labels }) => <PastedPrompt example={teval.prompt} labels={labels} />,
};
