import type { ArgTypes, Meta, StoryObj } from "@storybook/react-vite";
import { Prompt, type Envelope, type PromptProps, type WirePrompt } from "mtg-prompt-kit";
import { withPropsOf } from "../../.storybook/propTypes.ts";
import { PromptTable } from "./tables.tsx";
import { withExchange } from "./withExchange.tsx";

export type PromptArgs = PromptProps<WirePrompt, Envelope>;
export type PromptStory = StoryObj<PromptArgs>;

/** Controls for the props of all three prompts. Descriptions come from the TSDoc. */
export const commonControls = {
  onSubmit: { control: false },
  onChange: { control: false },
  onInvalid: { control: false },
  onHighlight: { control: false },
  onLook: { control: false },
  cardImage: { control: false },
  renderCard: { control: false },
  renderRow: { control: false },
  displayCard: { control: false },
  defaultAnswer: { control: false },
  shownAnswer: { control: false },
  validate: { control: false },
  onEvent: { control: false },
  layout: {
    control: "inline-radio",
    options: ["auto", "cards", "list"],
    table: { type: { summary: '"auto" | "cards" | "list"' }, defaultValue: { summary: '"auto"' } },
  },
  error: { control: "text" },
  disabled: { control: "boolean" },
  autoFocus: { control: "boolean" },
  className: { control: "text" },
  labels: { control: "object" },
  style: { control: "object" },
  // React adds this prop, so there is no TSDoc to read.
  ref: {
    control: false,
    description: "Gets the root element.",
    table: { type: { summary: "Ref<HTMLDivElement>" } },
  },
} satisfies ArgTypes;

/** The props of a reorder. Only a story that orders cards gets controls for them, since elsewhere they do nothing. */
export const orderProps = {
  memory: { control: false },
  kind: { control: false, table: { type: { summary: '"cards" | "triggers"' } } },
  engine: {
    control: false,
    table: { type: { summary: '"auto" | "forge" | "spec"' }, defaultValue: { summary: '"auto"' } },
  },
  destination: { control: false },
} satisfies ArgTypes;

/** The prop that only a scry uses. The recipes show it. */
export const scryProps = { bins: { control: false } } satisfies ArgTypes;

export const cardOrderControls = {
  engine: { control: { type: "inline-radio", disable: false }, options: ["auto", "forge", "spec"] },
  destination: {
    control: { type: "select", disable: false },
    options: ["libraryTop", "libraryBottom", "graveyard", "exile"],
  },
} satisfies ArgTypes;

/** The common controls, with what `Prompt` would read from the envelope. */
export const inputControls = {
  ...commonControls,
  input: { control: "object" },
  sourceCard: { control: "object" },
  sourceAbilityText: { control: false },
  decidingPlayerId: { control: false },
  promptId: { control: "number", table: { type: { summary: "number | string | null" } } },
} satisfies ArgTypes;

/** What every file of stories about `Prompt` starts from. */
export const promptMeta = {
  component: withPropsOf(PromptTable, Prompt),
  decorators: [withExchange],
  argTypes: {
    ...commonControls,
    prompt: { control: "object" },
    envelope: {
      control: "inline-radio",
      options: ["action", "flat"],
      table: { type: { summary: '"action" | "flat"' }, defaultValue: { summary: '"action"' } },
    },
    fallback: { control: false },
    only: { control: false },
    ...orderProps,
    ...scryProps,
  },
} satisfies Meta<PromptArgs>;
