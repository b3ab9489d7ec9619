import type { Meta, StoryObj } from "@storybook/react-vite";
import { scryPrompt, triggerPrompt } from "mtg-prompt-kit/testing";
import { promptMeta, type PromptArgs, type PromptStory } from "./frame/meta.ts";
import { showing } from "./frame/source.ts";
import { withExchange } from "./frame/withExchange.tsx";
import { OverBattlefield, type OverBattlefieldProps } from "./hosts/OverBattlefield.tsx";
import { arabic } from "./scenery/arabic.ts";

export default {
  ...promptMeta,
  title: "Right to left",
  args: { labels: arabic },
  globals: { direction: "rtl" },
  decorators: [
    (Story) => (
      <div lang="ar">
        <Story />
      </div>
    ),
    withExchange,
  ],
  parameters: showing("scenery/arabic.ts"),
} satisfies Meta<PromptArgs>;

const island = { name: "جزيرة", types: ["أرض"], color: "U", text: "{T}: أضف {U}." };
const bolt = {
  name: "صاعقة",
  types: ["فورية"],
  manaCost: "{R}",
  text: "تُلحق الصاعقة ثلاث نقاط ضرر بأي هدف.",
};

const lifeGain = "كلما دخل مخلوق آخر، تكسب نقطة حياة.";
const warden = { card: { name: "حارسة الأرواح", manaCost: "{W}", text: lifeGain }, oracle: lifeGain };
const seer = {
  card: { name: "عرّاف المدّ", manaCost: "{1}{U}" },
  oracle: "كلما دخل مخلوق، يمكنك دفع {U}. إذا فعلت، اسحب بطاقة.",
};

/** `labels` replaces every visible and spoken string, here with Arabic that a model translated and no native speaker has checked. The layout and the arrow keys follow `dir`. */
export const Scry: PromptStory = {
  args: {
    prompt: scryPrompt([island, bolt, island], {
      title: "",
      zones: ["libraryTop", "libraryBottom", "graveyard"],
      sourceCard: { name: "تأمّل", manaCost: "{U}", text: "انظر إلى أعلى ثلاث بطاقات من مكتبتك." },
    }),
  },
};

/** `PromptDialog` takes the same `labels`. */
export const TriggersInADialog: StoryObj<OverBattlefieldProps> = {
  name: "Triggers in a Dialog",
  args: { open: true, prompt: triggerPrompt([warden, seer, warden, warden], { title: "" }) },
  render: (args) => <OverBattlefield {...args} />,
};
