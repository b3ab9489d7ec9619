import type { ArgTypesEnhancer, StrictArgTypes } from "storybook/internal/types";

interface Documented {
  __docgenInfo?: { props?: Record<string, { tsType?: { name: string; raw?: string } }> };
}

const asWritten = (raw: string): string => raw.replaceAll(" | undefined", "").replace(/^\((.*=>.*)\)$/, "$1");

/** Storybook's tables call any type with a `|` in it "union". This shows it as written, less the `undefined`. */
export const spellOutUnions: ArgTypesEnhancer = ({ argTypes, component }): StrictArgTypes => {
  const props = (component as Documented | undefined)?.__docgenInfo?.props;
  const spelled = Object.entries(argTypes).map(([name, argType]) => {
    const written = props?.[name]?.tsType?.raw;
    if (!written || argType.table?.type?.summary !== "union") return [name, argType] as const;
    return [
      name,
      { ...argType, table: { ...argType.table, type: { summary: asWritten(written) } } },
    ] as const;
  });
  return Object.fromEntries(spelled);
};

/** Gives a component the props of `table`, and leaves it its own name and description. */
export function withPropsOf<Component extends object>(table: object, component: Component): Component {
  const { props } = (table as Documented).__docgenInfo ?? {};
  return Object.assign(component, { __docgenInfo: { ...(component as Documented).__docgenInfo, props } });
}

/** Does what `spellOutUnions` does for `<ArgTypes of={component}>`, which runs no enhancer. It rewrites the component's own record. */
export function withUnionsSpelled<Component>(component: Component): Component {
  for (const prop of Object.values((component as Documented).__docgenInfo?.props ?? {})) {
    if (prop.tsType?.name === "union" && prop.tsType.raw) prop.tsType = { name: asWritten(prop.tsType.raw) };
  }
  return component;
}
