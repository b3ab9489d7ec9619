import type { Preview } from "@storybook/react-vite";
import "mtg-prompt-kit/styles.css";
import { functionsByName } from "./codePanel.ts";
import { withPage } from "./page.tsx";
import { spellOutUnions } from "./propTypes.ts";

const viewport = (name: string, width: number, height: number) => ({
  name: `${name}, ${width} × ${height}`,
  styles: { width: `${width}px`, height: `${height}px` },
});

const preview: Preview = {
  decorators: [withPage],
  argTypesEnhancers: [spellOutUnions],
  initialGlobals: { theme: "light", direction: "ltr" },
  globalTypes: {
    theme: {
      description: "The host page's color-scheme",
      toolbar: {
        dynamicTitle: true,
        items: [
          { value: "light", title: "Light", icon: "sun" },
          { value: "dark", title: "Dark", icon: "moon" },
        ],
      },
    },
    direction: {
      description: "The host page's writing direction",
      toolbar: {
        dynamicTitle: true,
        items: [
          { value: "ltr", title: "Left to right", icon: "alignleft" },
          { value: "rtl", title: "Right to left", icon: "alignright" },
        ],
      },
    },
  },
  parameters: {
    layout: "fullscreen",
    jsx: functionsByName.jsx,
    docs: {
      codePanel: true,
      controls: { sort: "requiredFirst" },
      source: { excludeDecorators: true, transform: functionsByName.transform },
    },
    controls: { sort: "requiredFirst" },
    viewport: {
      options: {
        smallest: viewport("Smallest", 320, 360),
        phone: viewport("Phone", 360, 640),
        landscape: viewport("Phone on its side", 640, 360),
        tablet: viewport("Tablet", 768, 1024),
        desktop: viewport("Desktop", 1280, 800),
      },
    },
    options: {
      // Storybook opens on the first entry, so that one is a prompt and not a docs page.
      storySort: {
        order: [
          "Start",
          "Components",
          "Protocol examples",
          "Recordings",
          "Live engine",
          "Players",
          "Pictures",
          "Hosts",
          "Failures",
          "Looks",
          "Right to left",
        ],
      },
    },
  },
};

export default preview;
