// Finds the prompt's elements for the driver. Each search throws a message that says what is there instead.
import { findName } from "../protocol/names.ts";
import type { Zone } from "../protocol/types.ts";
import { all, button, idsOf, nameOf, rowsIn } from "./dom.ts";

export interface Finder {
  /** The root of the one prompt that can be answered. */
  prompt: () => HTMLElement;
  bins: () => HTMLElement[];
  findBin: (wanted: Zone | number) => HTMLElement;
  /** One of the prompt's own buttons, by its `data-control`. */
  promptButton: (control: string) => HTMLElement;
  /** The row of a card that is given by its name, or else by its id. */
  row: (card: string) => HTMLElement;
  /** The row that holds the item with this id. */
  rowWith: (id: string) => HTMLElement;
  rowsNamed: (name: string) => HTMLElement[];
}

export function createFinder(within: ParentNode): Finder {
  function prompt(): HTMLElement {
    const [root, ...others] = all(".mpk-root[data-layout]", within);
    if (root && others.length === 0) return root;
    throw new Error(`Expected one prompt that can be answered, and found ${root ? others.length + 1 : 0}.`);
  }

  const bins = (): HTMLElement[] => all(".mpk-bin", prompt());

  /** Where to look for one of the prompt's own buttons. A host's may be outside the root, as in a modal's footer. */
  function scopeOf(control: string): ParentNode {
    return prompt().querySelector(`[data-control="${control}"]`) ? prompt() : within;
  }

  const promptButton = (control: string): HTMLElement => button(scopeOf(control), control);

  function rowWith(id: string): HTMLElement {
    const rows = rowsIn(prompt());
    const found = rows.find((each) => idsOf(each).includes(id));
    if (!found) throw new Error(`The prompt has no "${id}". It has: ${rows.map(nameOf).join("; ")}.`);
    return found;
  }

  const rowsNamed = (name: string): HTMLElement[] => rowsIn(prompt()).filter((each) => nameOf(each) === name);
  const row = (card: string): HTMLElement => rowsNamed(card)[0] ?? rowWith(card);

  function findBin(wanted: Zone | number): HTMLElement {
    const zones = bins().map(({ dataset }) => dataset["zone"] ?? "");
    // An exact name comes first, since two of a host's own zones may differ only in their spelling.
    const zone = zones.find((each) => each === wanted) ?? findName(zones, wanted);
    const found =
      typeof wanted === "number" ? bins()[wanted] : bins().find(({ dataset }) => dataset["zone"] === zone);
    if (!found) throw new Error(`The prompt has no bin "${wanted}". It has: ${zones.join("; ")}.`);
    return found;
  }

  return { prompt, bins, findBin, promptButton, row, rowWith, rowsNamed };
}
