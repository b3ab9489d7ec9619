import type { Meta } from "@storybook/react-vite";
import { reorderPrompt, scryPrompt } from "mtg-prompt-kit/testing";
import recruiter from "./fixtures/recordings/reorder-recruiter-44.json";
import triggers3 from "./fixtures/recordings/triggers-3-next.json";
import triggers50 from "./fixtures/recordings/triggers-50.json";
import { promptMeta, type PromptArgs, type PromptStory } from "./frame/meta.ts";
import { playerIn } from "./frame/player.ts";
import { showing } from "./frame/source.ts";
import { StoredOrders } from "./hosts/StoredOrders.tsx";
import { Turns } from "./hosts/Turns.tsx";
import { recorded } from "./scenery/cards.ts";

export default { ...promptMeta, title: "Players" } satisfies Meta<PromptArgs>;

/** With Pick in order on, a tapped card gets the next number where it lies, and another tap takes it back. Two are picked. The JSON is the reverse of the screen, since Forge puts the last id on top. */
export const PickInOrder: PromptStory = {
  name: "Pick in Order",
  args: { prompt: recruiter },
  tags: ["reversed"],
  // The driver would end the picking, and this story stops in the middle of it.
  async play({ canvasElement, userEvent }) {
    await userEvent.click(canvasElement.querySelector('[data-control="pickInOrder"]')!);
    for (const name of ["Muxus", "Kiki-Jiki"]) {
      const { id } = recruiter.input.items.find(({ card }) => card.identity.name.startsWith(name))!;
      await userEvent.click(canvasElement.querySelector(`[data-item-id="${id}"] button`)!);
    }
  },
};

/** Fifty triggers after one press of Group alike. A group moves as a block, opens to show its notes, and Undo unfolds it. */
export const GroupAlike: PromptStory = {
  args: { prompt: triggers50 },
  play: (context) => playerIn(context).groupAlike(),
};

/** Take one has lifted a Soul Warden out of its group, to resolve first. The other 29 stay folded. The button can be dragged too. */
export const TakeOne: PromptStory = {
  args: { prompt: triggers50 },
  async play(context) {
    const player = playerIn(context);
    await player.groupAlike();
    const wardens = (): string =>
      player
        .shown()
        .flat()
        .find((name) => name.startsWith("Soul Warden"))!;
    await player.takeOne(wardens());
    await player.move(wardens(), "first");
  },
};

/** On turn 1 Soul's Attendant was put first, and with `memory` turn 2 comes up that way. Reset gives the engine's order. */
export const RememberedOrder: PromptStory = {
  render: (args) => <Turns {...args} />,
  // The host makes each turn's prompt.
  argTypes: { prompt: { control: false } },
  parameters: showing("hosts/Turns.tsx"),
  async play(context) {
    const player = playerIn(context);
    await player.move("Soul's Attendant", "first");
    await player.confirm();
  },
};

/** With `storage`, a confirmed order outlasts a reload. Tick Always use this order, confirm, and press Ask again: from then on these triggers answer themselves, unless you press Stop. */
export const StandingOrder: PromptStory = {
  args: { prompt: triggers3 },
  render: (args) => <StoredOrders {...args} />,
  parameters: showing("hosts/StoredOrders.tsx"),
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
          text: "Colors {W} {U} {B} {R} {G}, colorless {C}, snow {S}\nGeneric {0} {1} {2} {3} {4} {5} {6} {7} {8} {9} {10} {15} {20} {X} {Y} {Z}\nTap {T}, untap {Q}, energy {E}, chaos {CHAOS}, unknown {A}",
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
