/** The first row that `reached` holds for, given that it holds for all later ones; else the number of rows. */
export function firstRow(list: Element, reached: (row: HTMLElement) => boolean): number {
  let low = 0;
  let high = list.children.length;
  while (low < high) {
    const middle = (low + high) >> 1;
    if (reached(list.children[middle] as HTMLElement)) high = middle;
    else low = middle + 1;
  }
  return low;
}

export function listsOf(board: Element): HTMLElement[] {
  return [...board.querySelectorAll<HTMLElement>(".mpk-rows > ol")];
}

/** A height on screen as an offset in `list`. Offsets are in layout pixels, which differ in a scaled host. */
export function offsetIn(list: HTMLElement, clientY: number): number {
  const { top, height } = list.getBoundingClientRect();
  return height && ((clientY - top) * list.offsetHeight) / height;
}

/** How many rows of `list` rest with their middle above a height on screen. */
export function slotAt(list: HTMLElement, clientY: number): number {
  const y = offsetIn(list, clientY);
  return firstRow(list, (row) => row.offsetTop + row.offsetHeight / 2 > y);
}
