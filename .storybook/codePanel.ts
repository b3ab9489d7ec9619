const MARK = "__function__";

/**
 * Storybook prints a function prop as an empty function with a minified name. These parameters print
 * `onSubmit={onSubmit}`. A story that teaches what such a function does shows its file instead, with `showing`.
 */
export const functionsByName = {
  jsx: { showFunctions: true, functionValue: (): string => MARK },
  transform: (code: string): string => code.replace(new RegExp(`(\\w+)(=\\{|: )${MARK}`, "g"), "$1$2$1"),
};
