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
