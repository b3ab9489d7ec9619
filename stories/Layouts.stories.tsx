import type { Meta, StoryObj } from "@storybook/react-vite";
import { scryPrompt, triggerPrompt } from "mtg-prompt-kit/testing";
import recruiter from "./fixtures/recordings/reorder-recruiter-44.json";
import surveil from "./fixtures/recordings/surveil-3-c.json";
import { promptMeta, type PromptArgs, type PromptStory } from "./frame/meta.ts";
import { playerIn } from "./frame/player.ts";
import { showing } from "./frame/source.ts";
import { OverBattlefield, type OverBattlefieldProps } from "./hosts/OverBattlefield.tsx";
import { PaintedPictures } from "./hosts/PaintedPictures.tsx";
import { recorded } from "./scenery/cards.ts";
import { paint } from "./scenery/pictures.ts";
import { triggerOf } from "./scenery/triggers.ts";

export default { ...promptMeta, title: "Layouts", args: { prompt: surveil } } satisfies Meta<PromptArgs>;

const SEVEN = ["Island", "Ponder", "Tarmogoyf", "Dismember", "Soul Warden", "Goblin Matron", "Blood Artist"];
const TRIGGERS = ["Soul Warden", "Ajani's Welcome", "Blood Artist", "Cathars' Crusade", "Soul's Attendant"];

/** Where there is width, cards are card-shaped. All seven and both bins stay in view, wherever they are moved. */
export const Cards: PromptStory = { args: { prompt: scryPrompt(SEVEN.map(recorded)) } };

/** A card that is sent away leaves a hole, so the next one stays under the hand. Send it back, and it takes its hole again. */
export const Holes: PromptStory = {
  args: { prompt: scryPrompt(SEVEN.slice(0, 3).map(recorded)) },
  async play({ canvasElement, userEvent }) {
    await userEvent.click(canvasElement.querySelector('[data-item-id="Ponder"] [data-control="send"]')!);
  },
};

/** Each bin keeps its box. One that has no room for the cards side by side fans them, so that each name shows. */
export const Fan: PromptStory = {
  args: { prompt: scryPrompt(SEVEN.slice(0, 3).map(recorded)) },
  render: (args) => <PaintedPictures {...args} />,
  parameters: showing("hosts/PaintedPictures.tsx"),
  async play(context) {
    const player = playerIn(context);
    for (const name of SEVEN.slice(1, 3)) await player.put(name, "libraryBottom");
  },
};

/** With `cardImage`, the picture is the card, uncropped. */
export const Pictures: PromptStory = {
  render: (args) => <PaintedPictures {...args} />,
  parameters: showing("hosts/PaintedPictures.tsx"),
};

/** Dozens of cards are a grid of names, and a tap shows a card. The JSON is the reverse of the screen, since Forge puts the last id on top. */
export const GridOfNames: PromptStory = {
  name: "Grid of Names",
  args: { prompt: recruiter },
  tags: ["reversed"],
};

/** Triggers are one column of rows, each with its whole `oracle`. */
export const Triggers: PromptStory = { args: { prompt: triggerPrompt(TRIGGERS.map(triggerOf)) } };

/** `layout="list"` draws full rows, whatever the room. */
export const List: PromptStory = { args: { layout: "list" } };

/** On an upright phone, cards with no pictures are dense rows. `layout="cards"` would keep them card-shaped. */
export const Phone: PromptStory = { globals: { viewport: { value: "phone" } } };

/** On a phone on its side, every card, both bins and Confirm are still in view. */
export const PhoneOnItsSide: PromptStory = {
  name: "Phone on Its Side",
  globals: { viewport: { value: "landscape" } },
};

/** On a phone, `PromptDialog` is a sheet. This surveil has pictures. */
export const PhoneSheet: StoryObj<OverBattlefieldProps> = {
  args: { open: true, cardImage: paint },
  render: (args) => <OverBattlefield {...args} />,
  parameters: showing("hosts/OverBattlefield.tsx"),
  globals: Phone.globals,
};
