/** Whether the player can see any of the prompt. */
export function isSeen(root: HTMLElement | undefined): boolean {
  if (!root || root.closest("[hidden], dialog:not([open])")) return false;
  if (root.checkVisibility?.({ visibilityProperty: true, opacityProperty: true }) === false) return false;
  const { top, bottom, left, right } = root.getBoundingClientRect();
  const { innerHeight, innerWidth } = root.ownerDocument.defaultView!;
  return bottom >= 0 && right >= 0 && top < innerHeight && left < innerWidth;
}
