/** Boxes by the name of what has them. The name of a card's button starts with the card's. */
export type Places = Record<string, number[]>;

/** Where every bin, card and shown button is at this moment, whatever still glides. */
export function places(): Places {
  const found: Places = {};
  const drawn = "[data-zone], [data-pile] > li, [data-prompt] button:not([role=dialog] *)";
  for (const element of document.querySelectorAll<HTMLElement>(drawn)) {
    const { x, y, width, height } = element.getBoundingClientRect();
    const row = element.closest<HTMLElement>("[data-pile] > li");
    const item = element.closest<HTMLElement>("[data-item-id]") ?? row?.querySelector("[data-item-id]");
    if (width < 2 || !element.checkVisibility({ opacityProperty: true })) continue;
    const bin = element.closest<HTMLElement>("[data-zone]");
    const { top = y, bottom = y } = bin?.getBoundingClientRect() ?? {};
    // A row that is scrolled out of its bin may be drawn more plainly.
    if (element !== row && (y > bottom || y + height < top)) continue;
    const owner = item?.dataset["itemId"] ?? bin?.dataset["zone"];
    const { control = element.localName } = element.dataset;
    const inGroup = item?.contains(element) && item !== row;
    const name = `${owner ?? "prompt"}: ${control === "send" ? element.ariaLabel : control}`;
    // A rank is as wide as its number.
    const box = control === "grip" ? [x, y] : [x, y, width, height];
    if (!inGroup) found[name] = box.map(Math.round);
  }
  return found;
}
