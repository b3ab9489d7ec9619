import type { Meta, StoryObj } from "@storybook/react-vite";
import { ReorderPrompt } from "mtg-prompt-kit";
import { reorderPrompt } from "mtg-prompt-kit/testing";
import { teval } from "./fixtures/spec.ts";
import { inputControls } from "./frame/meta.ts";
import { withExchange } from "./frame/withExchange.tsx";
import { recorded } from "./scenery/cards.ts";

export default {
  title: "Components/ReorderPrompt",
  component: ReorderPrompt,
  tags: ["autodocs"],
  decorators: [withExchange],
  argTypes: { ...inputControls, memory: { control: false } },
} satisfies Meta<typeof ReorderPrompt>;

/** Each row shows its trigger's whole `oracle`. The output has item ids, not card ids. */
export const Triggers: StoryObj<typeof ReorderPrompt> = { args: { input: teval.prompt.input } };

/** Cards show their own text, and `sourceCard` stands in the header. */
export const Cards: StoryObj<typeof ReorderPrompt> = {
  args: {
    input: reorderPrompt(["Tarmogoyf", "Island", "Dismember"].map(recorded)).input,
    sourceCard: recorded("Ponder"),
  },
};
