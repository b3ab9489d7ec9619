// Listening to the page. Each function returns another that stops the listening.
import { windowOf } from "./dom.ts";

/** Joins several clean-up functions into one. */
export function stopAll(...stops: (() => void)[]): () => void {
  return () => stops.forEach((stop) => stop());
}

/** Adds native listeners, and returns what removes them. */
export function listen(
  target: EventTarget,
  listeners: { [Type in keyof HTMLElementEventMap]?: (event: HTMLElementEventMap[Type]) => void },
  options?: AddEventListenerOptions,
): () => void {
  const entries = Object.entries(listeners) as [string, EventListener][];
  for (const [type, listener] of entries) target.addEventListener(type, listener, options);
  return () => {
    for (const [type, listener] of entries) target.removeEventListener(type, listener, options);
  };
}

/** Listens for events anywhere on the page around `element`, even those that do not bubble or leave a shadow root. */
export function listenAround(element: Element, listeners: Parameters<typeof listen>[1]): () => void {
  // Outside a shadow root both are the document, and the browser adds the same listener only once.
  const on = (root: Node): (() => void) => listen(root, listeners, { capture: true });
  return stopAll(on(element.getRootNode()), on(element.ownerDocument));
}

/** Calls back when any of these elements changes size, and once at the start. */
export function watchSize(elements: readonly Element[], resized: () => void): () => void {
  const [first] = elements;
  // jsdom has no ResizeObserver.
  const Observer = first ? windowOf(first).ResizeObserver : undefined;
  if (!Observer) return () => {};
  const observer = new Observer(resized);
  for (const element of elements) observer.observe(element);
  return () => observer.disconnect();
}
