import { addons } from "storybook/manager-api";
import { create } from "storybook/theming";

addons.setConfig({
  theme: create({ base: "light", brandTitle: "mtg-prompt-kit" }),
  layout: { bottomPanelHeight: 200 },
  sidebar: { showRoots: false },
  layoutCustomisations: {
    // These stories have no controls, and need the height.
    showPanel: ({ storyId }) => (/^(start|live-engine)--/.test(storyId ?? "") ? false : undefined),
  },
});
