import type { Decorator } from "@storybook/react-vite";
import "./page.css";

/** The host's page, as the toolbar sets it. The kit inherits its color-scheme and direction. */
export const withPage: Decorator = (Story, { globals, viewMode }) => (
  <div
    className="page"
    data-scheme={globals["theme"]}
    data-view={viewMode}
    dir={globals["direction"]}
    lang={globals["language"]}
  >
    <Story />
  </div>
);
