import type { Meta } from "@storybook/react-vite";
import faceDown from "./fixtures/recordings/reorder-face-down.json";
import token from "./fixtures/recordings/triggers-token.json";
import { promptMeta, type PromptArgs, type PromptStory } from "./frame/meta.ts";
import { showing } from "./frame/source.ts";
import { SideBySide } from "./hosts/SideBySide.tsx";

export default { ...promptMeta, title: "Cards" } satisfies Meta<PromptArgs>;

/** Each of Scryfall's layouts: as the engine sends it, as Scryfall has it, and the two joined by `fromScryfall`. Tap a double-faced card to turn it over. */
export const EachLayout: PromptStory = {
  render: ({ layout }) => <SideBySide layout={layout} />,
  parameters: { ...showing("hosts/SideBySide.tsx"), controls: { include: ["layout"] } },
  tags: ["no-answer"],
};

/** Forge sends a face-down card as a 2/2 under its true name. The card says "Face down" in place of that. */
export const FaceDown: PromptStory = { args: { prompt: faceDown } };

/** A 2/2 Soul Warden, and a 1/1 token that copies it. Items of one name say how they differ. */
export const CardAndToken: PromptStory = { args: { prompt: token } };
