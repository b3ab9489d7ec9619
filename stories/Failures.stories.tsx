import type { Meta } from "@storybook/react-vite";
import { scryPrompt } from "mtg-prompt-kit/testing";
import { promptMeta, type PromptArgs, type PromptStory } from "./frame/meta.ts";
import { playerIn } from "./frame/player.ts";
import { showing } from "./frame/source.ts";
import { ClosedConnection } from "./hosts/ClosedConnection.tsx";
import { StrictEngine } from "./hosts/StrictEngine.tsx";
import { recorded } from "./scenery/cards.ts";

const prompt = scryPrompt(["Island", "Ponder"].map(recorded));

export default { ...promptMeta, title: "Failures", args: { prompt } } satisfies Meta<PromptArgs>;

const play: PromptStory["play"] = async (context) => {
  const player = playerIn(context);
  await player.put("Island", "libraryBottom");
  await player.confirm();
};

/** The engine rejected the first answer. `error` shows why and unlocks the prompt, with the arrangement kept. */
export const Rejected: PromptStory = {
  render: (args) => <StrictEngine {...args} />,
  parameters: showing("hosts/StrictEngine.tsx"),
  async play(context) {
    await play(context);
    await context.canvas.findByRole("alert");
  },
};

/** When `onSubmit` throws, or its promise rejects, nothing is sent. The player sees the reason and can confirm again. */
export const SendFails: PromptStory = {
  render: (args) => <ClosedConnection {...args} />,
  parameters: showing("hosts/ClosedConnection.tsx"),
  // No reply leaves, so its envelope would not show.
  argTypes: { envelope: { control: false } },
  tags: ["never-sends"],
  play,
};

/** No next prompt and no error came. Two seconds after Confirm, the prompt offers Answer again. */
export const Silence: PromptStory = { play };

/** With nothing to answer, the other controls would do nothing. */
const refusalControls = { controls: { include: ["prompt", "className", "style"] } };

/** Two cards share an id, so no answer could be right. The message names the field, and `onInvalid` gets it too. */
export const InvalidInput: PromptStory = {
  args: { prompt: { ...prompt, input: { ...prompt.input, cards: ["Island", "Island"].map(recorded) } } },
  parameters: refusalControls,
  tags: ["no-answer"],
};

/** With no `fallback`, another prompt type gets a short notice. */
export const UnsupportedType: PromptStory = {
  args: { prompt: { promptId: 3, input: { type: "mulligan" } } },
  parameters: refusalControls,
  tags: ["no-answer"],
};

/** No title, no name, markup in a name, an unknown zone and a zone given twice: odd, but it can be answered. */
export const OddInput: PromptStory = {
  args: {
    prompt: {
      input: {
        type: "scry",
        cards: [{ id: "" }, { id: "__proto__", name: "<b>Not bold</b>" }],
        zones: ["sideboard", "exile", "exile"],
      },
    },
  },
};
