import type { Decorator } from "@storybook/react-vite";
import { useArgs } from "storybook/preview-api";
import { Exchange } from "./Exchange.tsx";

/** Gives a story its `onSubmit`. The story's doc comment is the caption, but for on a docs page, which has it already. */
export const withExchange: Decorator = function WithExchange(Story, { args, parameters, viewMode }) {
  const [, updateArgs] = useArgs();
  // A dialog opens and closes through its arg, so that the `open` control always tells the truth.
  function setOpen(open: boolean): void {
    if ("open" in args) updateArgs({ open });
  }
  return (
    <Exchange
      caption={viewMode === "story" ? parameters["docs"]?.description?.story : undefined}
      scrolls={viewMode === "story"}
      onAskAgain={() => setOpen(true)}
    >
      {(emit) => (
        <Story
          args={{
            ...args,
            onSubmit(answer: unknown) {
              emit(answer);
              setOpen(false);
            },
          }}
        />
      )}
    </Exchange>
  );
};
