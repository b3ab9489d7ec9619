// Keeps the ghost, which is the copy of the dragged card, under the pointer. It sets styles directly, with no render.
import type { CardSensor } from "./sensor.ts";

export interface GhostCarrier {
  /** The ref callback for the ghost's element. */
  attach: (ghost: HTMLElement | null) => void;
  /** Moves the ghost, so that the spot at which the card was grabbed is under the pointer. */
  follow: () => void;
}

export function createGhostCarrier(face: HTMLElement, sensor: CardSensor): GhostCarrier {
  const { left, top, width } = face.getBoundingClientRect();
  const { offsetWidth, offsetHeight } = face;
  // The ghost is in the top layer. A host's CSS zoom reaches it there, and a host's transform does not.
  const zoom = face.currentCSSZoom ?? 1;
  const scale = width / offsetWidth / zoom;
  let ghost: HTMLElement | null = null;

  function follow(): void {
    if (!ghost) return;
    const { pointer, start } = sensor;
    const x = (left + pointer.x - start.x) / zoom;
    const y = (top + pointer.y - start.y) / zoom;
    ghost.style.transform = `translate(${x}px, ${y}px) scale(${scale})`;
  }

  function attach(element: HTMLElement | null): void {
    ghost = element;
    if (!ghost) return;
    ghost.style.width = `${offsetWidth}px`;
    ghost.style.height = `${offsetHeight}px`;
    follow();
  }

  return { attach, follow };
}
