import type { Meta, StoryObj } from "@storybook/react-vite";
import { PromptDialog, type PromptDialogProps } from "mtg-prompt-kit";
import { withPublicTypes } from "../.storybook/propTypes.ts";
import triggers from "./fixtures/recordings/triggers-3-next.json";
import { showing } from "./frame/source.ts";
import { withExchange } from "./frame/withExchange.tsx";
import { OverBattlefield, type OverBattlefieldProps } from "./hosts/OverBattlefield.tsx";

export default {
  title: "Components/PromptDialog",
  component: withPublicTypes(PromptDialog),
  tags: ["autodocs"],
  decorators: [withExchange],
  argTypes: { children: { control: false }, labels: { control: "object" } },
  render: (args) => <OverBattlefield {...args} prompt={triggers} />,
  parameters: showing("hosts/OverBattlefield.tsx"),
} satisfies Meta<OverBattlefieldProps & PromptDialogProps>;

/** Only the host opens and closes the dialog. Set `open` in the controls. */
export const Closed: StoryObj<OverBattlefieldProps> = { args: { open: false }, tags: ["no-answer"] };

/** "View battlefield" shrinks the dialog to a bar and gives the page back, with the work kept. */
export const OverABattlefield: StoryObj<OverBattlefieldProps> = {
  name: "Over a Battlefield",
  args: { open: true },
  // A modal dialog would cover the docs page, so it gets a frame of its own there.
  parameters: { docs: { story: { inline: false, height: "740px" } } },
};
