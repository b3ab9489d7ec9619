// Storybook's tables call any type with a `|` in it "union", and show type parameters that mean nothing to a host.
// These functions rewrite what Storybook has read from a component's source.

interface Documented {
  __docgenInfo?: { props?: Record<string, { tsType?: { name: string; raw?: string } }> };
}

/** What to show for each type that a host cannot import. A type parameter is shown as its default. */
const PUBLIC_NAMES: Record<string, string> = {
  HostCard: "Card",
  Wire: "WirePrompt",
  In: "Envelope",
  Place: "{ pile: number; index: number }",
};

/** A type as it is written, less its `undefined`, in names that a host can import. */
function toPublicType(written: string, answer: string): string {
  const names: Record<string, string> = { ...PUBLIC_NAMES, Answer: answer, Saved: answer };
  return written
    .replaceAll(" | undefined", "")
    .replace(/^\((.*=>.*)\)$/s, "$1")
    .replace(/\(HostCard & Card\)|HostCard & Card/g, "HostCard")
    .replace(/<(unknown, )?HostCard>/g, "")
    .replace(/\b[A-Z]\w*/g, (name) => names[name] ?? name);
}

/** Rewrites the types in a component's own table. `answer` is the type of what its `onSubmit` gets. */
export function withPublicTypes<Component>(component: Component, answer = "Reply"): Component {
  for (const prop of Object.values((component as Documented).__docgenInfo?.props ?? {})) {
    if (!prop.tsType) continue;
    // `raw` is the type as it is written. A plain name has none.
    prop.tsType = { name: toPublicType(prop.tsType.raw ?? prop.tsType.name, answer) };
  }
  return component;
}

/** Gives a component the props of `table`, and leaves it its own name and description. */
export function withPropsOf<Component extends object>(
  table: object,
  component: Component,
  answer?: string,
): Component {
  const { props } = (withPublicTypes(table, answer) as Documented).__docgenInfo ?? {};
  return Object.assign(component, { __docgenInfo: { ...(component as Documented).__docgenInfo, props } });
}
