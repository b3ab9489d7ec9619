import { forgeWasm } from "@manabrew/forge-wasm/vite";
import type { StorybookConfig } from "@storybook/react-vite";

/** The Forge engine is AGPL and needs cross-origin isolation, so only the dev server has its story. */
const hasEngine = ({ configType }: { configType?: string }): boolean => configType === "DEVELOPMENT";

const config: StorybookConfig = {
  framework: "@storybook/react-vite",
  addons: ["@storybook/addon-docs", "@storybook/addon-a11y"],
  stories: (_, options) => [
    "../stories/*.stories.tsx",
    ...(hasEngine(options) ? ["../stories/live/*.stories.tsx"] : []),
  ],
  core: (core, options) => ({
    ...core,
    disableTelemetry: true,
    disableWhatsNewNotifications: true,
    crossOriginIsolated: hasEngine(options),
  }),
  features: { backgrounds: false, sidebarOnboardingChecklist: false },
  // Storybook takes the plugins and aliases of vite.config.ts, and leaves out its library build.
  viteFinal: (vite, options) =>
    hasEngine(options) ? { ...vite, plugins: [...(vite.plugins ?? []), forgeWasm()] } : vite,
};

export default config;
