import type { Meta, StoryObj } from "@storybook/react-vite";
import { LiveEngine } from "./LiveEngine.tsx";

export default {
  title: "Live engine",
  component: LiveEngine,
  tags: ["!autodocs"],
  parameters: { options: { showPanel: false } },
} satisfies Meta<typeof LiveEngine>;

export const Play: StoryObj<typeof LiveEngine> = { name: "Live engine" };
