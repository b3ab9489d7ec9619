import type { Meta } from "@storybook/react-vite";
import { scryPrompt } from "mtg-prompt-kit/testing";
import { promptMeta, type PromptArgs, type PromptStory } from "./frame/meta.ts";
import { showing } from "./frame/source.ts";
import { BrokenPicture } from "./hosts/BrokenPicture.tsx";
import { PaintedPictures } from "./hosts/PaintedPictures.tsx";
import { SlowPictures } from "./hosts/SlowPictures.tsx";
import { recorded } from "./scenery/cards.ts";

export default {
  ...promptMeta,
  title: "Pictures",
  args: { prompt: scryPrompt(["Soul Warden", "Goblin Matron"].map(recorded)) },
  render: (args) => <PaintedPictures {...args} />,
  parameters: showing("hosts/PaintedPictures.tsx"),
} satisfies Meta<PromptArgs>;

/** `cardImage` gives each card's address, and the picture is the card. A tap opens a closer look. These pictures are painted in the browser. */
export const CardImage: PromptStory = {};

/** The addresses come after three seconds, and until then there are text cards. Nothing shifts when they come. So an upright phone keeps its tiles for this prompt, and shows the picture in the look. */
export const Slow: PromptStory = {
  render: (args) => <SlowPictures {...args} />,
  parameters: showing("hosts/SlowPictures.tsx"),
};

/** The second picture fails to load. Its text card says all that it would have. */
export const Failing: PromptStory = {
  render: (args) => <BrokenPicture {...args} />,
  parameters: showing("hosts/BrokenPicture.tsx"),
};

/** For a double-faced card, `cardImage` is also asked for the `"back"`. Tap the card, and turn it over. */
export const DoubleFaced: PromptStory = { args: { prompt: scryPrompt([recorded("Delver of Secrets")]) } };
