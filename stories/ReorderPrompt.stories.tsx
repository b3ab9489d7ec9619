import type { Meta, StoryObj } from "@storybook/react-vite";
import { ReorderPrompt } from "mtg-prompt-kit";
import { reorderPrompt } from "mtg-prompt-kit/testing";
import { withPropsOf } from "../.storybook/propTypes.ts";
import { teval } from "./fixtures/spec.ts";
import { cardOrderControls, inputControls, orderProps } from "./frame/meta.ts";
import { ReorderPromptTable } from "./frame/tables.tsx";
import { withExchange } from "./frame/withExchange.tsx";
import { recorded } from "./scenery/cards.ts";

export default {
  title: "Components/ReorderPrompt",
  component: withPropsOf(ReorderPromptTable, ReorderPrompt, "ReorderOutput"),
  tags: ["autodocs"],
  decorators: [withExchange],
  argTypes: { ...inputControls, ...orderProps },
} satisfies Meta<typeof ReorderPrompt>;

/** Each row shows its trigger's whole `oracle`. The output has item ids, not card ids. */
export const Triggers: StoryObj<typeof ReorderPrompt> = { args: { input: teval.prompt.input } };

/** `sourceCard` is a caption in the header, and its text tells that these cards go on top of the library. */
export const Cards: StoryObj<typeof ReorderPrompt> = {
  args: {
    input: reorderPrompt(
      ["Tarmogoyf", "Island", "Dismember"].map((name) => ({ ...recorded(name), ownerId: "player-0" })),
    ).input,
    sourceCard: recorded("Ponder"),
    decidingPlayerId: "player-0",
  },
  argTypes: {
    ...cardOrderControls,
    sourceAbilityText: { control: { type: "text", disable: false } },
    decidingPlayerId: { control: { type: "text", disable: false } },
  },
};
