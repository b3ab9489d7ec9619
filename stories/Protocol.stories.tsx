import type { Meta } from "@storybook/react-vite";
import type { Zone } from "mtg-prompt-kit";
import { scryPrompt } from "mtg-prompt-kit/testing";
import { brainstorm, scry2, teval } from "./fixtures/spec.ts";
import { promptMeta, type PromptArgs, type PromptStory } from "./frame/meta.ts";
import { recorded } from "./scenery/cards.ts";

export default { ...promptMeta, title: "Protocol examples" } satisfies Meta<PromptArgs>;

const layout = (title: string, zones: Zone[]): Partial<PromptArgs> => ({
  prompt: scryPrompt(["Impulse", "Blood Artist", "Island"].map(recorded), { title, zones }),
});

/** From the protocol's reorder page. Put Brainstorm on top for the page's reply. These cards have only an id and a name. */
export const Brainstorm: PromptStory = { args: { prompt: brainstorm.prompt } };

/** From the protocol's reorder page. Confirm the order as it stands for the page's reply. */
export const TevalTriggers: PromptStory = { args: { prompt: teval.prompt } };

/** From the protocol's scry page, in its flat envelope. Put Island on the bottom for the page's reply. */
export const Scry2: PromptStory = { args: { prompt: scry2.prompt, envelope: "flat" } };

/** `zones: ["libraryTop", "libraryBottom"]` */
export const ScryZones: PromptStory = { args: layout("Scry 3", ["libraryTop", "libraryBottom"]) };

/** `zones: ["libraryTop", "graveyard"]` */
export const SurveilZones: PromptStory = { args: layout("Surveil 3", ["libraryTop", "graveyard"]) };

/** `zones: ["libraryTop", "graveyard", "exile"]` */
export const ThreeZones: PromptStory = {
  args: layout("Sort three cards", ["libraryTop", "graveyard", "exile"]),
};
