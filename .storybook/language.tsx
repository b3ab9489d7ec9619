import type { Decorator } from "@storybook/react-vite";
import type { Labels } from "mtg-prompt-kit";
import { de, es, fr, it, ja } from "mtg-prompt-kit/locales";

const LOCALES: Record<string, Labels> = { de, es, fr, it, ja };

/** Gives a story the toolbar's language as `labels`. Its own labels win. */
export const withLanguage: Decorator = (Story, { args, globals }) => {
  const locale = LOCALES[globals["language"]];
  const own = args["labels"] as Partial<Labels> | undefined;
  return <Story args={locale ? { ...args, labels: { ...locale, ...own } } : args} />;
};
