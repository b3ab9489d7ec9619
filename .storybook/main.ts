import { forgeWasm } from "@manabrew/forge-wasm/vite";
import type { StorybookConfig } from "@storybook/react-vite";

/** The Forge engine is AGPL and needs cross-origin isolation, so only the dev server has its story. */
const hasEngine = ({ configType }: { configType?: string }): boolean => configType === "DEVELOPMENT";

const config: StorybookConfig = {
  framework: "@storybook/react-vite",
  addons: ["@storybook/addon-docs", "@storybook/addon-a11y"],
  stories: (_, options) => [
    "../stories/*.stories.tsx",
    "../stories/*.mdx",
    ...(hasEngine(options) ? ["../stories/live/*.stories.tsx"] : []),
  ],
  // Telemetry reads this before presets run, so it cannot be a function. Only the dev server sends the isolation headers.
  core: { disableTelemetry: true, disableWhatsNewNotifications: true, crossOriginIsolated: true },
  features: {
    backgrounds: false,
    sidebarOnboardingChecklist: false,
    // The story tests fail on React's warnings, which only its development build gives.
    developmentModeForBuild: true,
  },
  // Storybook takes the plugins and aliases of vite.config.ts, and leaves out its library build.
  viteFinal: (vite, options) =>
    hasEngine(options) ? { ...vite, plugins: [...(vite.plugins ?? []), forgeWasm()] } : vite,
};

export default config;
