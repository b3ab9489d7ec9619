import type { ArgTypesEnhancer, StrictArgTypes } from "storybook/internal/types";

interface Documented {
  __docgenInfo?: { props?: Record<string, { tsType?: { raw?: string } }> };
}

/** Storybook's tables call any type with a `|` in it "union". This shows it as written, less the `undefined`. */
export const spellOutUnions: ArgTypesEnhancer = ({ argTypes, component }): StrictArgTypes => {
  const props = (component as Documented | undefined)?.__docgenInfo?.props;
  const spelled = Object.entries(argTypes).map(([name, argType]) => {
    const written = props?.[name]?.tsType?.raw;
    if (!written || argType.table?.type?.summary !== "union") return [name, argType] as const;
    const summary = written.replaceAll(" | undefined", "").replace(/^\((.*=>.*)\)$/, "$1");
    return [name, { ...argType, table: { ...argType.table, type: { summary } } }] as const;
  });
  return Object.fromEntries(spelled);
};
