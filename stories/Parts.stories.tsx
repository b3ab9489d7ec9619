import type { Meta, StoryObj } from "@storybook/react-vite";
import type { DecisionPile } from "mtg-prompt-kit";
import { CanvasPrompt } from "./canvas/CanvasPrompt.tsx";
import { RememberingCanvas } from "./canvas/RememberingCanvas.tsx";
import surveil from "./fixtures/recordings/surveil-3-c.json";
import triggers from "./fixtures/recordings/triggers-3-next.json";
import { promptMeta, type PromptStory } from "./frame/meta.ts";
import { showing } from "./frame/source.ts";
import { withExchange } from "./frame/withExchange.tsx";
import { OwnClient } from "./hosts/OwnClient.tsx";
import { ransack } from "./scenery/orders.ts";

export default {
  title: "Components/usePrompt",
  decorators: [withExchange],
  argTypes: { prompt: { control: false }, onSubmit: { control: false } },
} satisfies Meta;

const { layout, disabled, error } = promptMeta.argTypes;

/** No panel. The card, its preview, the buttons, the timer and the sounds are the client's own. */
export const FloatingCards: StoryObj<typeof OwnClient> = {
  args: { prompt: surveil, seconds: 90 },
  argTypes: { layout, disabled, error, seconds: { control: { type: "number", min: 1 } } },
  render: (args) => <OwnClient key={args.seconds} {...args} />,
  parameters: showing("hosts/OwnClient.tsx", "hosts/own-client.css"),
  tags: ["own-look"],
};

/** If time runs out before the player says where the cards go, `confirm({ force: true })` assumes the top. The JSON is then the reverse of the screen, since Forge puts the last id on top. */
export const TimerAndQuestion: StoryObj<typeof OwnClient> = {
  ...FloatingCards,
  name: "Timer and Question",
  args: { prompt: ransack, seconds: 45 },
  tags: ["reversed", "own-look"],
};

function keepOneOnTop([top]: DecisionPile[]): string | undefined {
  return top?.items.length === 0 ? "Keep at least one card on top." : undefined;
}

/** Drawn on a canvas, with `mtg-prompt-kit/headless` alone. A tap sends a card to the other bin. Send all three to see the `objection` of this host's `validate`, or set `error` to see a `failure`. */
export const OnACanvas: PromptStory = {
  name: "On a Canvas",
  args: { prompt: surveil },
  argTypes: { error },
  render: (args) => <CanvasPrompt {...args} validate={keepOneOnTop} />,
  parameters: showing("canvas/CanvasPrompt.tsx", "canvas/sprites.ts"),
  tags: ["no-markup"],
};

/** While `destination` is `"ask"`, the canvas asks where the cards go, and Confirm waits. For the top, the JSON is the reverse of the screen, since Forge puts the last id there. */
export const QuestionOnACanvas: PromptStory = {
  name: "Question on a Canvas",
  args: { prompt: ransack },
  render: (args) => <CanvasPrompt {...args} />,
  parameters: OnACanvas.parameters,
  tags: ["no-markup"],
};

/** Turn on Always use this order, confirm, and press Ask again. During the `countdown`, the canvas says that the order is about to be sent, and offers Stop. */
export const CountdownOnACanvas: PromptStory = {
  name: "Countdown on a Canvas",
  args: { prompt: triggers },
  render: (args) => <RememberingCanvas {...args} />,
  parameters: showing("canvas/RememberingCanvas.tsx", "canvas/CanvasPrompt.tsx", "canvas/sprites.ts"),
  tags: ["no-markup"],
};
