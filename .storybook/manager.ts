import { addons } from "storybook/manager-api";
import { create } from "storybook/theming";

/** On a phone on its side, an open panel would leave a story no room. The toolbar can still open it. */
const shortWindow = matchMedia("(max-height: 560px)");

addons.register("mtg-prompt-kit/short-window", (api) => {
  shortWindow.addEventListener("change", () => api.togglePanel(!shortWindow.matches));
});

addons.setConfig({
  theme: create({ base: "light", brandTitle: "mtg-prompt-kit" }),
  layout: { bottomPanelHeight: 200, showPanel: !shortWindow.matches },
  sidebar: { showRoots: false },
  layoutCustomisations: {
    // These stories have no controls, and need the height.
    showPanel: ({ storyId }) => (/^(start|live-engine)--/.test(storyId ?? "") ? false : undefined),
  },
});
