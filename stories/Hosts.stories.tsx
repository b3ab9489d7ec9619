import type { Meta } from "@storybook/react-vite";
import { drivePrompt, scryPrompt, triggerPrompt } from "mtg-prompt-kit/testing";
import { expect } from "storybook/test";
import { promptMeta, type PromptArgs, type PromptStory } from "./frame/meta.ts";
import { showing } from "./frame/source.ts";
import { MarkedBoard } from "./hosts/MarkedBoard.tsx";
import { OneToHand } from "./hosts/OneToHand.tsx";
import { OtherPrompts } from "./hosts/OtherPrompts.tsx";
import { Replay } from "./hosts/Replay.tsx";
import { SavedWork } from "./hosts/SavedWork.tsx";
import { Translated } from "./hosts/Translated.tsx";
import { recorded } from "./scenery/cards.ts";
import { triggerOf } from "./scenery/triggers.ts";

export default {
  ...promptMeta,
  title: "Hosts",
  args: { prompt: scryPrompt(["Island", "Brainstorm"].map(recorded)) },
} satisfies Meta<PromptArgs>;

const triggers = triggerPrompt(["Ajani's Welcome", "Soul Warden", "Soul's Attendant"].map(triggerOf));

/** Point at a trigger, or focus it: `onHighlight` lets the host mark its source on the board. */
export const OnHighlight: PromptStory = {
  args: { prompt: triggers },
  render: (args) => <MarkedBoard {...args} />,
  parameters: showing("hosts/MarkedBoard.tsx"),
};

/** Move a card, then unmount the prompt or reload the page. What `onChange` gave comes back as `defaultAnswer`, even after Confirm, for as long as the engine asks the same prompt. */
export const DefaultAnswer: PromptStory = {
  args: { prompt: scryPrompt(["Island", "Brainstorm", "Tarmogoyf"].map(recorded)) },
  render: (args) => <SavedWork {...args} />,
  parameters: showing("hosts/SavedWork.tsx"),
};

/** Send a second card to your hand: `validate` says why it cannot be, and Confirm waits. For a plain count, a `max` in `bins` is simpler. */
export const Validate: PromptStory = {
  name: "One Card to Your Hand",
  args: {
    prompt: scryPrompt(["Island", "Brainstorm", "Tarmogoyf"].map(recorded), {
      title: "Take up to one card",
      zones: ["libraryTop", "hand"],
    }),
  },
  render: (args) => <OneToHand {...args} />,
  parameters: showing("hosts/OneToHand.tsx"),
};

/** A replay steps through three answers with `shownAnswer`. A spectator can look at a card, and move none. */
export const ShownAnswer: PromptStory = {
  name: "Replay",
  render: ({ labels }) => <Replay labels={labels} />,
  parameters: { ...showing("hosts/Replay.tsx"), controls: { disable: true } },
  tags: ["no-answer"],
};

/** `labels={de}` translates the kit, and `displayCard` the cards. A model translated both, and no native speaker has checked them. */
export const DisplayCard: PromptStory = {
  args: { prompt: scryPrompt(["Island", "Soul Warden"].map(recorded), { title: "Hellsicht 2" }) },
  render: (args) => <Translated {...args} />,
  parameters: showing("hosts/Translated.tsx"),
  globals: { language: "de" },
};

/** `disabled` freezes the prompt, as for a lost connection. */
export const Disabled: PromptStory = { args: { disabled: true }, tags: ["no-answer"] };

/** `fallback` hands other prompt types to the host's own components. */
export const Fallback: PromptStory = {
  args: { prompt: { promptId: 3, input: { type: "mulligan" } } },
  render: (args) => <OtherPrompts {...args} />,
  // The other props do not reach what `fallback` draws.
  parameters: { ...showing("hosts/OtherPrompts.tsx"), controls: { include: ["prompt"] } },
  tags: ["no-answer"],
};

/** `drivePrompt` from `mtg-prompt-kit/testing` has answered this one: `put("Island", "libraryBottom")`, then `confirm()`. */
export const TestingDriver: PromptStory = {
  parameters: { docs: { source: { type: "code" } } },
  async play({ canvas, canvasElement, userEvent }) {
    const player = drivePrompt(userEvent, { within: canvasElement });
    await player.put("Island", "libraryBottom");
    await player.confirm();
    await expect(canvas.getByLabelText("Emitted JSON")).toHaveTextContent(
      '[ [ "Brainstorm" ], [ "Island" ] ]',
    );
  },
};
