import type { Meta } from "@storybook/react-vite";
import { Prompt } from "mtg-prompt-kit";
import { scryPrompt } from "mtg-prompt-kit/testing";
import preflight from "tailwindcss/preflight.css?raw";
import { promptMeta, type PromptArgs, type PromptStory } from "./frame/meta.ts";
import { showing } from "./frame/source.ts";
import { recorded } from "./scenery/cards.ts";
import "./scenery/skins.css";

export default {
  ...promptMeta,
  title: "Looks",
  args: { prompt: scryPrompt(["Goblin Matron", "Dismember"].map(recorded)) },
} satisfies Meta<PromptArgs>;

/** One class that sets the `--mpk-*` variables, and no rule for anything inside. The Code panel has it. */
export const NeonSkin: PromptStory = {
  args: { className: "neon" },
  parameters: showing("scenery/skins.css"),
};

/** Lines, wells and quiet text are mixed from the surface, the text and the accent. */
export const ParchmentSkin: PromptStory = {
  args: { className: "parchment" },
  parameters: showing("scenery/skins.css"),
};

/** Under Tailwind's preflight, in no layer and after the kit's stylesheet, where it has the most weight. */
export const TailwindPreflight: PromptStory = {
  loaders: async () => {
    const { compile } = await import("tailwindcss");
    return { reset: (await compile(preflight)).build([]) };
  },
  render: (args, { loaded }) => (
    <>
      <style>{loaded["reset"]}</style>
      <Prompt {...args} />
    </>
  ),
};
