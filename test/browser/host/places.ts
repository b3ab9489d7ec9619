/** Boxes by the name of what has them. The name of a card's button starts with the card's. */
export type Places = Record<string, string>;

/** Where every bin, card and button is at this moment, whatever still glides. */
export function places(): Places {
  const found: Places = {};
  const drawn = "[data-zone], [data-pile] > li, [data-prompt] button:not([role=dialog] *)";
  for (const element of document.querySelectorAll<HTMLElement>(drawn)) {
    const { x, y, width, height } = element.getBoundingClientRect();
    const row = element.closest<HTMLElement>("[data-pile] > li");
    const item = element.closest<HTMLElement>("[data-item-id]") ?? row?.querySelector("[data-item-id]");
    // A button that is only spoken has no place.
    if (width < 2 || (row && !item)) continue;
    const owner = item?.dataset["itemId"] ?? element.closest<HTMLElement>("[data-zone]")?.dataset["zone"];
    const { control = element.localName } = element.dataset;
    const inGroup = item?.contains(element) && item !== row;
    const name = `${owner ?? "prompt"}: ${control === "send" ? element.ariaLabel : control}`;
    if (!inGroup) found[name] = [x, y, width, height].map(Math.round).join();
  }
  return found;
}
