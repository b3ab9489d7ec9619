import type { Meta } from "@storybook/react-vite";
import brainstorm from "./fixtures/recordings/reorder-brainstorm.json";
import exile from "./fixtures/recordings/reorder-exile.json";
import impulse from "./fixtures/recordings/reorder-impulse.json";
import ponder from "./fixtures/recordings/reorder-ponder.json";
import recruiter from "./fixtures/recordings/reorder-recruiter-44.json";
import ripple from "./fixtures/recordings/reorder-ripple.json";
import scry1 from "./fixtures/recordings/scry-1.json";
import scry2 from "./fixtures/recordings/scry-2-same-name.json";
import surveilA from "./fixtures/recordings/surveil-3-a.json";
import surveilB from "./fixtures/recordings/surveil-3-b.json";
import surveilC from "./fixtures/recordings/surveil-3-c.json";
import surveilD from "./fixtures/recordings/surveil-3-d.json";
import triggers2 from "./fixtures/recordings/triggers-2.json";
import triggers3 from "./fixtures/recordings/triggers-3-next.json";
import triggers50 from "./fixtures/recordings/triggers-50.json";
import effect from "./fixtures/recordings/triggers-effect.json";
import saga from "./fixtures/recordings/triggers-saga.json";
import storm from "./fixtures/recordings/triggers-storm.json";
import stormTargets from "./fixtures/recordings/triggers-storm-targets.json";
import targeting from "./fixtures/recordings/triggers-targeting.json";
import upkeep from "./fixtures/recordings/triggers-upkeep.json";
import { cardOrderControls, promptMeta, type PromptArgs, type PromptStory } from "./frame/meta.ts";

// Prompts as the Forge engine sent them. Each story is named after its file.
export default { ...promptMeta, title: "Recordings" } satisfies Meta<PromptArgs>;

/** Scry 1: one card, and no control that it does not need. */
export const Scry1: PromptStory = { args: { prompt: scry1 } };

/** Two Islands. They look alike, and a screen reader hears them as Island (A) and Island (B). */
export const Scry2SameName: PromptStory = { args: { prompt: scry2 } };

/** A split card, and a creature whose power is not a number. */
export const Surveil3A: PromptStory = { args: { prompt: surveilA } };

/** A planeswalker with a hybrid Phyrexian symbol. */
export const Surveil3B: PromptStory = { args: { prompt: surveilB } };

/** Phyrexian mana, a double-faced card and a modal spell. */
export const Surveil3C: PromptStory = { args: { prompt: surveilC } };

/** Loyalty abilities, and a cost of five hybrid symbols. */
export const Surveil3D: PromptStory = { args: { prompt: surveilD } };

/** Brainstorm puts two cards back on top. Forge puts the last id on top, so the JSON is the reverse of the screen. */
export const ReorderBrainstorm: PromptStory = {
  args: { prompt: brainstorm },
  argTypes: cardOrderControls,
  tags: ["reversed"],
};

/** Ponder puts three cards back on top. Forge puts the last id on top, so the JSON is the reverse of the screen. */
export const ReorderPonder: PromptStory = {
  args: { prompt: ponder },
  argTypes: cardOrderControls,
  tags: ["reversed"],
};

/** Impulse puts three cards on the bottom. There Forge keeps the order, so the JSON is as shown. */
export const ReorderImpulse: PromptStory = { args: { prompt: impulse }, argTypes: cardOrderControls };

/** Goblin Recruiter stacks 44 cards. Forge puts the last id on top, so the JSON is the reverse of the screen. */
export const ReorderRecruiter44: PromptStory = {
  args: { prompt: recruiter },
  argTypes: cardOrderControls,
  tags: ["reversed"],
};

/** Forge asks for an order even of the creatures that Final Judgment exiles. No library is meant, so the JSON is as shown. */
export const ReorderExile: PromptStory = { args: { prompt: exile }, argTypes: cardOrderControls };

/** Ripple puts four cards on the bottom, but its source is a Ponder, whose text names three, so the player is asked. For the top, the JSON would be the reverse of the screen. */
export const ReorderRipple: PromptStory = {
  args: { prompt: ripple },
  argTypes: cardOrderControls,
  tags: ["reversed"],
};

/** Two triggers. The engine's trailing note follows each, in plain words. */
export const Triggers2: PromptStory = { args: { prompt: triggers2 } };

/** The next prompt of the same game, whose ids start again at `sa-0`. */
export const Triggers3Next: PromptStory = { args: { prompt: triggers3 } };

/** Two copies of one Saga, on different chapters. */
export const TriggersSaga: PromptStory = { args: { prompt: saga } };

/** Triggers that have no target yet. The engine's empty targeting note is dropped. */
export const TriggersTargeting: PromptStory = { args: { prompt: targeting } };

/** One trigger comes from an effect. The engine's number is dropped from its name, and its note names the spell that caused it. */
export const TriggersEffect: PromptStory = { args: { prompt: effect } };

/** Thirteen copies from storm. The engine numbers each one's text, and they still count as alike. */
export const TriggersStorm: PromptStory = { args: { prompt: storm } };

/** Four copies of Grapeshot from storm. Each one's text names its target, and all still have the first spell's. */
export const TriggersStormTargets: PromptStory = { args: { prompt: stormTargets } };

/** Two upkeep triggers. The engine's note of the phase tells the player nothing, and is dropped. */
export const TriggersUpkeep: PromptStory = { args: { prompt: upkeep } };

/** Fifty triggers of three kinds, from an ordinary game. Try Group alike. */
export const Triggers50: PromptStory = { args: { prompt: triggers50 } };
