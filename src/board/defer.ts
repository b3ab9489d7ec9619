import { windowOf } from "./dom.ts";

export interface DeferredTask {
  /** Runs the task before the next paint, once however often it is requested. */
  request: () => void;
  cancel: () => void;
}

/**
 * Defers a task that changes sizes. If it ran in the callback of a `ResizeObserver`, the browser would report a
 * "ResizeObserver loop" to the host's page as an error.
 */
export function deferToNextPaint(element: Element, task: () => void): DeferredTask {
  const view = windowOf(element);
  let requestId: number | undefined;
  function cancel(): void {
    if (requestId !== undefined) view.cancelAnimationFrame(requestId);
  }
  return {
    request() {
      cancel();
      requestId = view.requestAnimationFrame(task);
    },
    cancel,
  };
}
