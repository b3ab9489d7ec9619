import { expect, type Page } from "@playwright/test";
import type { Scene } from "../host/Client.tsx";
import type { Host } from "./host.ts";
import { MARKUP } from "./markup.ts";
import { numbered, uneven, type reorderPrompt, type scryPrompt } from "./prompts.ts";

/** The ways in which a pile is drawn on a large screen, and how many cards bring each about. */
export const LAYOUTS = {
  "a line of cards": { count: 4, layout: "auto", shape: "card" },
  "lines of cards": { count: 12, layout: "auto", shape: "card" },
  "a grid of names": { count: 30, layout: "auto", shape: "name" },
  rows: { count: 5, layout: "list", shape: "list" },
} as const;

export type LayoutName = keyof typeof LAYOUTS;
export const LAYOUT_NAMES = Object.keys(LAYOUTS) as LayoutName[];

export async function expectShape(page: Page, shape: (typeof LAYOUTS)[LayoutName]["shape"]): Promise<void> {
  await expect(page.locator(`[${MARKUP.shapeAttribute}]`).first()).toHaveAttribute(
    MARKUP.shapeAttribute,
    shape,
  );
}

/** Shows "Card 1", "Card 2" and so on in that layout, and returns their ids. */
export async function openIn(
  host: Host,
  name: LayoutName,
  build: typeof scryPrompt | typeof reorderPrompt,
  scene: Scene = {},
): Promise<string[]> {
  const { count, layout, shape } = LAYOUTS[name];
  await host.open(build(uneven(numbered(count))), { layout, ...scene });
  await expectShape(host.page, shape);
  return numbered(count);
}
