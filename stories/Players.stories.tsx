import type { Meta, StoryObj } from "@storybook/react-vite";
import { reorderPrompt, scryPrompt, triggerPrompt } from "mtg-prompt-kit/testing";
import triggers50 from "./fixtures/recordings/triggers-50.json";
import { promptMeta, type PromptArgs, type PromptStory } from "./frame/meta.ts";
import { showing } from "./frame/source.ts";
import { OverBattlefield, type OverBattlefieldProps } from "./hosts/OverBattlefield.tsx";
import { Turns } from "./hosts/Turns.tsx";
import { recorded } from "./scenery/cards.ts";
import { triggerOf } from "./scenery/triggers.ts";

export default { ...promptMeta, title: "Players" } satisfies Meta<PromptArgs>;

/** Fifty triggers after one press of Group alike. A group moves as a block, opens to show its notes, and Undo unfolds it. */
export const GroupAlike: PromptStory = {
  args: { prompt: triggers50 },
  play: ({ canvas, userEvent }) => userEvent.click(canvas.getByText("Group alike")),
};

/** On turn 1 Soul's Attendant was put first, and with `memory` turn 2 comes up that way. Reset gives the engine's order. */
export const RememberedOrder: PromptStory = {
  render: (args) => <Turns {...args} />,
  // The host makes each turn's prompt.
  argTypes: { prompt: { control: false } },
  parameters: showing("hosts/Turns.tsx"),
  async play({ canvas, userEvent }) {
    await userEvent.click(canvas.getByLabelText("Move Soul's Attendant first"));
    await userEvent.click(canvas.getByText("Confirm"));
  },
};

const fateseal = scryPrompt(["Tarmogoyf", "Island"].map(recorded), {
  sourceCard: {
    name: "Spin into Myth",
    manaCost: "{4}{U}",
    text: "Put target creature on top of its owner's library, then fateseal 2.",
  },
});

/** The header shows the title, the instruction, the source card and the targets. A target with no text goes by its id. */
export const Targets: PromptStory = {
  args: {
    prompt: {
      ...fateseal,
      input: {
        ...fateseal.input,
        presentation: {
          title: "Fateseal 2",
          description: "Put any number on the bottom of that player's library.",
          targets: [
            { kind: "card", id: "bf-7", oracle: "Tarmogoyf {1}{G}" },
            { kind: "player", id: "player-1" },
          ],
        },
      },
    },
  },
};

/** Symbols are drawn, and spoken as words. One that the kit does not know stays as text. */
export const ManaSymbols: PromptStory = {
  args: {
    prompt: reorderPrompt(
      [
        {
          name: "Plain symbols",
          manaCost: "{W}{U}{B}{R}{G}",
          text: "Colors {W} {U} {B} {R} {G}, colorless {C}, snow {S}\nGeneric {0} {1} {2} {3} {4} {5} {6} {7} {8} {9} {10} {15} {20} {X} {Y} {Z}\nTap {T}, untap {Q}, energy {E}, unknown {CHAOS}",
        },
        {
          name: "Hybrid symbols",
          manaCost: "{2/R}{R}",
          text: "{W/U} {W/B} {U/B} {U/R} {B/R} {B/G} {R/G} {R/W} {G/W} {G/U}\n{2/W} {2/U} {2/B} {2/R} {2/G} {C/W} {C/U} {C/B} {C/R} {C/G}",
        },
        {
          name: "Phyrexian symbols",
          manaCost: "{1}{B/P}{B/P}",
          text: "{W/P} {U/P} {B/P} {R/P} {G/P} {C/P}\n{W/U/P} {W/B/P} {U/B/P} {U/R/P} {B/R/P} {B/G/P} {R/G/P} {R/W/P} {G/W/P} {G/U/P}",
        },
      ],
      { title: "Every symbol" },
    ),
  },
};

/** Bins stack when their container is narrow, and Confirm stays in view. */
export const Phone: PromptStory = {
  args: { prompt: scryPrompt(["Soul Warden", "Dismember"].map(recorded)) },
  globals: { viewport: { value: "phone" } },
};

/** On a phone, `PromptDialog` is a sheet. */
export const PhoneSheet: StoryObj<OverBattlefieldProps> = {
  args: { open: true, prompt: triggerPrompt(["Soul Warden", "Ajani's Welcome"].map(triggerOf)) },
  render: (args) => <OverBattlefield {...args} />,
  parameters: showing("hosts/OverBattlefield.tsx"),
  globals: Phone.globals,
};
