/** One function that calls them all, as an effect's clean-up. */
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

/** Calls back when anything in or around `element` scrolls. Scroll events neither bubble nor leave a shadow root. */
export function watchScroll(element: Element, scroll: () => void): () => void {
  // Where the two are one, the same listener is added only once.
  const on = (root: Node): (() => void) => listen(root, { scroll }, { capture: true });
  return stopAll(on(element.getRootNode()), on(element.ownerDocument));
}

/** Calls back when any of these elements changes size, and when it is shown. */
export function watchSize(elements: readonly Element[], resized: () => void): () => void {
  const Observer = elements[0]?.ownerDocument.defaultView?.ResizeObserver;
  const observer = Observer && new Observer(resized);
  for (const element of elements) observer?.observe(element);
  return () => observer?.disconnect();
}
