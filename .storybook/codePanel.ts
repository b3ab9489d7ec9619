const MARK = "__function__";

/**
 * Storybook prints a function prop as an empty function with a minified name. With `tidyCode`, these options print
 * `onSubmit={onSubmit}`. A story that teaches what such a function does shows its file instead, with `showing`.
 */
export const functionsByName = { showFunctions: true, functionValue: (): string => MARK };

const LABELS = /labels=\{\{\n.*?\n {2}\}\}/s;

/** Names each function, and prints the toolbar's language as `labels={de}` in place of its hundred entries. */
export function tidyCode(code: string, { globals }: { globals: Record<string, unknown> }): string {
  const named = code.replace(new RegExp(`(\\w+)(=\\{|: )${MARK}`, "g"), "$1$2$1");
  const { language } = globals;
  return language === "en" ? named : named.replace(LABELS, `labels={${String(language)}}`);
}
