import type { Meta, StoryObj } from "@storybook/react-vite";
import { CanvasPrompt } from "./canvas/CanvasPrompt.tsx";
import surveil from "./fixtures/recordings/surveil-3-c.json";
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

/** No panel. The card, its preview, the buttons, the timer and the sounds are the client's own, in 60 lines beside their CSS. */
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

/** Drawn on a canvas, with `mtg-prompt-kit/headless` alone. A tap sends a card to the other bin. */
export const OnACanvas: PromptStory = {
  name: "On a Canvas",
  args: { prompt: surveil },
  render: (args) => <CanvasPrompt {...args} />,
  parameters: showing("canvas/CanvasPrompt.tsx", "canvas/sprites.ts"),
  tags: ["no-markup"],
};
