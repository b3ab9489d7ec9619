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
  const stops = [...new Set([element.getRootNode(), element.ownerDocument])].map((root) =>
    listen(root, { scroll }, { capture: true, passive: true }),
  );
  return () => stops.forEach((stop) => stop());
}

/** Calls back when any of these elements changes size, and when it is shown. */
export function watchSize(elements: readonly Element[], resized: () => void): () => void {
  const Observer = elements[0]?.ownerDocument.defaultView?.ResizeObserver;
  const observer = Observer && new Observer(resized);
  for (const element of elements) observer?.observe(element);
  return () => observer?.disconnect();
}
