import type { Meta, StoryObj } from "@storybook/react-vite";
import { ScryPrompt } from "mtg-prompt-kit";
import { scryPrompt } from "mtg-prompt-kit/testing";
import { withPropsOf } from "../.storybook/propTypes.ts";
import { inputControls, scryProps } from "./frame/meta.ts";
import { playerIn } from "./frame/player.ts";
import { ScryPromptTable } from "./frame/tables.tsx";
import { withExchange } from "./frame/withExchange.tsx";
import { recorded } from "./scenery/cards.ts";

export default {
  title: "Components/ScryPrompt",
  component: withPropsOf(ScryPromptTable, ScryPrompt, "ScryOutput"),
  tags: ["autodocs"],
  decorators: [withExchange],
  argTypes: { ...inputControls, ...scryProps },
} satisfies Meta<typeof ScryPrompt>;

/** Every card starts on top, so Confirm alone keeps them all. */
export const Scry: StoryObj<typeof ScryPrompt> = {
  args: { input: scryPrompt(["Brainstorm", "Tarmogoyf"].map(recorded)).input },
};

/** All five destinations. The keys 1 to 5 send the focused card to a bin. */
export const FiveBins: StoryObj<typeof ScryPrompt> = {
  args: {
    input: scryPrompt(["Soul Warden", "Dismember", "Island"].map(recorded), {
      title: "Sort three cards",
      zones: ["libraryTop", "libraryBottom", "graveyard", "exile", "hand"],
    }).input,
  },
  async play(context) {
    const player = playerIn(context);
    await player.put("Dismember", "graveyard");
    await player.put("Island", "hand");
  },
};
