import type { Meta } from "@storybook/react-vite";
import { cardOrderControls, promptMeta, type PromptArgs, type PromptStory } from "./frame/meta.ts";
import { recorded } from "./scenery/cards.ts";
import { forgeOrder, ransack } from "./scenery/orders.ts";

export default {
  ...promptMeta,
  title: "Destinations",
  argTypes: {
    ...promptMeta.argTypes,
    engine: { ...promptMeta.argTypes.engine, ...cardOrderControls.engine },
    destination: { ...promptMeta.argTypes.destination, ...cardOrderControls.destination },
  },
} satisfies Meta<PromptArgs>;

/** Ponder's text says that the cards go on top. Forge puts the last id there, so the JSON is the reverse of the screen. With `engine="spec"` it is not. */
export const Top: PromptStory = { args: { prompt: forgeOrder(recorded("Ponder")) }, tags: ["reversed"] };

/** Impulse's text says that the cards go to the bottom. There Forge keeps the order, so the JSON is as shown. */
export const Bottom: PromptStory = { args: { prompt: forgeOrder(recorded("Impulse")) } };

/** Ransack orders for both ends, so the player is asked and Confirm waits. For the top, the JSON is the reverse of the screen, since Forge puts the last id there. A host that knows sets `destination`. */
export const Question: PromptStory = { args: { prompt: ransack }, tags: ["reversed"] };

/** These cards' `ownerId` is not the `decidingPlayerId`, and the prompt says so. The JSON is the reverse of the screen, since Forge puts the last id on top. */
export const AnotherLibrary: PromptStory = {
  name: "Another Player's Library",
  args: {
    prompt: forgeOrder(
      {
        id: "Elemental Augury",
        name: "Elemental Augury",
        text: "{3}: Look at the top three cards of target player's library, then put them back in any order.",
      },
      "player-1",
    ),
  },
  tags: ["reversed"],
};
