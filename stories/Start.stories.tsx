import type { Meta, StoryObj } from "@storybook/react-vite";
import { Prompt } from "mtg-prompt-kit";
import surveil from "../test/fixtures/recordings/surveil-3-c.json";

export default { title: "Start" } satisfies Meta;

export const TryIt: StoryObj = { render: () => <Prompt prompt={surveil} onSubmit={() => {}} /> };
