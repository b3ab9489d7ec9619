import type { CSSProperties } from "react";

/** The props by which the kit's stylesheet lays an element out. */
type Props = Record<`data-${string}`, string> & { style: CSSProperties };

/** The layout that the kit worked out for a prompt. A peer is handed it, as if it stood in its stylesheet. */
export interface Geometry {
  root: Props;
  piles: Props;
  bins: Props[];
  /** For each bin: its name and those of its ends, where shown. */
  words: Record<"name" | "first" | "last", string | undefined>[];
}

function propsOf({ attributes, style }: HTMLElement): Props {
  const data = [...attributes].filter(({ name }) => name.startsWith("data-"));
  return {
    ...Object.fromEntries(data.map(({ name, value }) => [name, value])),
    style: Object.fromEntries([...style].map((name) => [name, style.getPropertyValue(name)])),
  };
}

/** Reads it from a page on which the kit is mounted. */
export function readGeometry(): Geometry {
  const all = (selector: string): HTMLElement[] => [...document.querySelectorAll<HTMLElement>(selector)];
  return {
    root: propsOf(all(".mpk-root")[0]!),
    piles: propsOf(all(".mpk-piles")[0]!),
    bins: all(".mpk-pile").map(propsOf),
    words: all(".mpk-pile").map((bin) => {
      const text = (selector: string): string | undefined => bin.querySelector(selector)?.textContent;
      return { name: text("h3"), first: text('[data-end="first"]'), last: text('[data-end="last"]') };
    }),
  };
}
