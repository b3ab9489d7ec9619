import type { CSSProperties } from "react";

type Props = Record<string, unknown> & { style?: CSSProperties };

/** An element and all that is in it, as the arguments of `createElement`. */
export type Markup = string | [tag: string, props: Props, ...children: Markup[]];

export interface BinGeometry {
  props: Props;
  list: Props;
  /** What stands around the list: the heading, the name of an end, and Move all. */
  head: Markup[];
  ends: Markup[];
  moveAll: Markup[];
  /** The size of a face, where the bin is a grid. */
  face: { width: number; height: number } | undefined;
}

/**
 * The layout that the kit worked out for a prompt, and all that it draws around the cards. A peer is handed it, as if
 * it stood in its stylesheet and its JSX, and so pays only for drawing it.
 */
export interface Geometry {
  root: Props;
  header: Markup[];
  footer: Markup[];
  piles: Props;
  bins: BinGeometry[];
  /** How many rows have faces at the start. The others are plain text. */
  near: number;
  /** Their mean size. */
  row: { width: number; height: number };
}

const REACT_NAMES: Record<string, string> = { class: "className", tabindex: "tabIndex" };

const camel = (name: string): string =>
  name.startsWith("--") ? name : name.replace(/-(.)/g, (_, letter: string) => letter.toUpperCase());

function propsOf({ attributes, style }: HTMLElement): Props {
  const props: Props = Object.fromEntries(
    [...attributes].map(({ name, value }) => [REACT_NAMES[name] ?? name, value]),
  );
  if ("style" in props)
    props.style = Object.fromEntries([...style].map((name) => [camel(name), style.getPropertyValue(name)]));
  return props;
}

function markupOf(node: Node): Markup {
  if (node.nodeType === Node.TEXT_NODE) return node.textContent!;
  const element = node as HTMLElement;
  return [element.localName, propsOf(element), ...[...element.childNodes].map(markupOf)];
}

const all = (selector: string, within: ParentNode = document): HTMLElement[] => [
  ...within.querySelectorAll<HTMLElement>(selector),
];

function readBin(bin: HTMLElement): BinGeometry {
  const px = (name: string): number => parseFloat(bin.style.getPropertyValue(name));
  return {
    props: propsOf(bin),
    list: propsOf(all(".mpk-list", bin)[0]!),
    head: all(".mpk-bin-head", bin).map(markupOf),
    ends: all(".mpk-scroller > :is(.mpk-end, .mpk-marks)", bin).map(markupOf),
    moveAll: all('[data-control="moveAll"]', bin).map(markupOf),
    face: px("--_face-width") ? { width: px("--_face-width"), height: px("--_face-height") } : undefined,
  };
}

/** Reads it from a page on which the kit is mounted. */
export function readGeometry(): Geometry {
  const rows = all(".mpk-row:not([data-far])").map((row) => row.getBoundingClientRect());
  const mean = (side: "width" | "height"): number =>
    rows.reduce((sum, box) => sum + box[side], 0) / rows.length;
  return {
    root: propsOf(all(".mpk-root")[0]!),
    header: all(".mpk-header").map(markupOf),
    footer: all(".mpk-footer").map(markupOf),
    piles: propsOf(all(".mpk-bins")[0]!),
    bins: all(".mpk-bin").map(readBin),
    near: rows.length,
    row: { width: mean("width"), height: mean("height") },
  };
}

/** The frame and the first three cards, piece by piece, for telling whether a copy of the kit's look is still true. */
export function readLook(): { piece: string; box: number[] }[] {
  const cards = all("[data-item-id]").slice(0, 3);
  return [
    ...all(".mpk-header, .mpk-footer, .mpk-bin"),
    ...cards.flatMap((card) => all(".mpk-face, button", card)),
  ].map((element) => {
    const { x, y, width, height } = element.getBoundingClientRect();
    const text = element.matches(".mpk-bin") ? "" : element.textContent;
    return {
      piece: `${element.dataset["control"] ?? element.className} ${text}`,
      box: [x, y, width, height],
    };
  });
}
