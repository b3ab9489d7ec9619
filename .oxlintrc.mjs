// `npm run lint` names this file. The linter would find an `oxlint.config.ts` by itself, but Node 20 cannot run one.
import { defineConfig } from "oxlint";

/** The folders of src/, from the top down. Each may import only from those after it. */
const LAYERS = [
  "prompts",
  "parts",
  "drag",
  "board",
  "layout",
  "decision",
  "card",
  "labels",
  "model",
  "protocol",
];

/** The folders that are entry points, each with the highest layer that it may import. No layer imports one. */
const ENTRY_POINTS = {
  testing: "prompts",
  locales: "labels",
  headless: "decision",
  scryfall: "card",
  forge: "protocol",
};

const WITHOUT_REACT = ["layout", "model", "protocol", "forge", "scryfall"];
const WITHOUT_DOM = [...WITHOUT_REACT, "decision", "headless"];

function rulesFor(folder) {
  const above = LAYERS.slice(0, LAYERS.indexOf(ENTRY_POINTS[folder] ?? folder));
  const otherEntries = Object.keys(ENTRY_POINTS).filter((entry) => entry !== folder);
  const patterns = [
    {
      group: [...above, ...otherEntries].map((forbidden) => `**/${forbidden}/**`),
      message: `Imports point down: ${LAYERS.join(", ")}.`,
    },
    { group: ["@manabrew/*"], message: "These packages are AGPL, and stay out of the kit." },
  ];
  if (folder !== "drag") patterns.push({ group: ["@dnd-kit/*"], message: "Only drag/ imports dnd-kit." });
  if (WITHOUT_REACT.includes(folder))
    patterns.push({ group: ["react", "react-*"], message: "No React in this folder." });
  if (WITHOUT_DOM.includes(folder))
    patterns.push({ group: ["react-dom", "react-dom/*"], message: "No DOM in this folder." });
  return {
    "no-restricted-imports": ["error", { patterns }],
    "no-restricted-globals": WITHOUT_DOM.includes(folder) ? ["error", "window", "document"] : "off",
  };
}

export default defineConfig({
  plugins: ["typescript", "oxc", "react", "jsx-a11y", "import", "promise"],
  categories: { correctness: "error" },
  rules: {
    "react/rules-of-hooks": "error",
    "react/exhaustive-deps": "error",
    "typescript/no-misused-promises": "error",
    "import/no-cycle": "error",
    "no-return-assign": ["error", "always"],
    "no-nested-ternary": "error",
    "no-unused-expressions": "error",
    "no-void": ["error", { allowAsStatement: true }],
    "jsx-a11y/no-autofocus": ["error", { ignoreNonDOM: true }],
    "jsx-a11y/prefer-tag-over-role": "off",
  },
  overrides: [
    {
      files: ["src/**"],
      rules: {
        "typescript/no-explicit-any": "error",
        "typescript/explicit-module-boundary-types": "error",
        "no-console": "error",
      },
    },
    ...[...LAYERS, ...Object.keys(ENTRY_POINTS)].map((folder) => ({
      files: [`src/${folder}/**`],
      rules: rulesFor(folder),
    })),
    {
      files: ["stories/**", ".storybook/**"],
      rules: {
        "no-restricted-imports": [
          "error",
          {
            patterns: [
              { group: ["**/../test/**"], message: "Tests import from stories/, and never the other way." },
            ],
          },
        ],
      },
    },
  ],
});
