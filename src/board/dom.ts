// Finding the prompt's elements, and asking about them.

/** A row in a bin. */
export const ROW = ".mpk-row[data-key]";

export function rowElement(bins: Element | undefined, key: number): HTMLElement | undefined {
  return bins?.querySelector<HTMLElement>(`${ROW}[data-key="${key}"]`) ?? undefined;
}

export function faceElement(row: Element | undefined): HTMLElement | undefined {
  return row?.querySelector<HTMLElement>(":scope > .mpk-face") ?? undefined;
}

export function controlElement(within: Element | undefined, name: string): HTMLElement | undefined {
  return within?.querySelector<HTMLElement>(`[data-control="${name}"]`) ?? undefined;
}

/** The box in which a bin's list scrolls. */
export function scrollerElement(bins: Element | undefined, pile: number): HTMLElement | undefined {
  return bins?.querySelectorAll<HTMLElement>(".mpk-scroller")[pile];
}

/** Like `Element.closest`, but it stops at a prompt's root: the host's page may use the same attributes as the kit. */
export function closest(target: EventTarget | null | undefined, selector: string): HTMLElement | undefined {
  const element = target as Partial<Element> | null | undefined;
  const found = element?.closest?.<HTMLElement>(selector);
  if (!found) return undefined;
  const root = element?.closest?.(".mpk-root");
  return !root || root.contains(found) ? found : undefined;
}

/** An element, and then each element around it, through shadow roots. */
export function* selfAndAncestors(element: Element): Generator<Element> {
  let next: Element | undefined = element;
  while (next) {
    yield next;
    next = next.parentElement ?? (next.getRootNode() as Partial<ShadowRoot>).host;
  }
}

/** The document or shadow root that an element is in. */
export function treeOf(element: Element): Document | ShadowRoot {
  return element.getRootNode() as Document | ShadowRoot;
}

/** The key of the row that an event happened in. Rows have no handlers of their own, since there may be thousands. */
export function keyAt(target: EventTarget | null): number | undefined {
  const row = closest(target, ROW);
  return row ? Number(row.dataset["key"]) : undefined;
}

const FIELD = 'input:not([data-control]), select, textarea, [contenteditable]:not([contenteditable="false"])';

/** Whether the target is in a field of the host's, which needs every key for itself. */
export const isField = (target: EventTarget | null): boolean => closest(target, FIELD) !== undefined;

/** Whether something that acts by itself was hit inside `within`: a button of ours, or a host's link or field. */
export function isControl(target: EventTarget | null, within: Element | undefined): boolean {
  const control = closest(target, `button, a[href], summary, ${FIELD}`);
  return control !== undefined && Boolean(within?.contains(control));
}

export const isOnRank = (target: EventTarget | null): boolean =>
  Boolean(closest(target, '[data-control="grip"]'));

/** Whether a press in a row fell on its card or on `Look at`, and not among its other buttons. */
export function isOnFace(target: EventTarget | null): boolean {
  if (closest(target, '[data-control="look"]')) return true;
  return !closest(target, ".mpk-buttons") && !isControl(target, closest(target, ROW));
}

export function isRightToLeft(element: Element): boolean {
  return getComputedStyle(element).direction === "rtl";
}

/** The window that an element is in, which is not this script's in an iframe portal. */
export const windowOf = (node: Node): Window & typeof globalThis => node.ownerDocument?.defaultView ?? window;

/**
 * Shows an element in the top layer, clear of the host's transforms. It sets the `popover` property, which jsdom
 * ignores. Given the attribute, jsdom would hide the element and could never show it.
 */
export function showOnTop(element: HTMLElement): void {
  element.popover = "manual";
  // In Chrome 114, `showPopover` throws if the popover is open already.
  element.togglePopover?.(true);
}
