import type { Decorator } from "@storybook/react-vite";
import { Exchange } from "./Exchange.tsx";

/** Gives a story its `onSubmit`. The story's doc comment is the caption, but for on a docs page, which has it already. */
export const withExchange: Decorator = (Story, { args, parameters, viewMode }) => (
  <Exchange caption={viewMode === "story" ? parameters["docs"]?.description?.story : undefined}>
    {(onSubmit) => <Story args={{ ...args, onSubmit }} />}
  </Exchange>
);
