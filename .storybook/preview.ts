import type { Preview } from "@storybook/react-vite";
import "mtg-prompt-kit/styles.css";
import { functionsByName, tidyCode } from "./codePanel.ts";
import { withLanguage } from "./language.tsx";
import { withPage } from "./page.tsx";

const viewport = (name: string, width: number, height: number) => ({
  name: `${name}, ${width} × ${height}`,
  styles: { width: `${width}px`, height: `${height}px` },
});

const preview: Preview = {
  decorators: [withLanguage, withPage],
  initialGlobals: { theme: "light", direction: "ltr", language: "en" },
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
    language: {
      description:
        "The language of the labels. A model translated them, and no native speaker has checked them",
      toolbar: {
        icon: "globe",
        dynamicTitle: true,
        items: [
          { value: "en", title: "English" },
          { value: "de", title: "Deutsch" },
          { value: "es", title: "Español" },
          { value: "fr", title: "Français" },
          { value: "it", title: "Italiano" },
          { value: "ja", title: "日本語" },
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
    jsx: functionsByName,
    docs: {
      codePanel: true,
      controls: { sort: "requiredFirst" },
      source: { excludeDecorators: true, transform: tidyCode },
    },
    controls: { sort: "requiredFirst" },
    viewport: {
      options: {
        smallest: viewport("Smallest", 320, 360),
        phone: viewport("Phone", 360, 640),
        landscape: viewport("Phone on its side", 740, 360),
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
          "Recipes",
          "Layouts",
          "Destinations",
          "Protocol examples",
          "Recordings",
          "Live engine",
          "Players",
          "Cards",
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
