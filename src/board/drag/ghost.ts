import type { Point } from "./aim.ts";

/**
 * Lifts a copy of `face` into the top layer, where no transformed, clipped or modal ancestor can displace or
 * hide it, and keeps the spot that was grabbed under the pointer.
 */
export function liftGhost(
  board: HTMLElement,
  face: HTMLElement,
  grabbed: Point,
): { moveTo: (pointer: Point) => void; remove: () => void } {
  const box = face.getBoundingClientRect();
  const { offsetWidth, offsetHeight } = face;
  const layer = board.ownerDocument.createElement("div");
  const ghost = layer.appendChild(board.ownerDocument.createElement("div"));
  layer.className = "mpk-ghost";
  layer.popover = "manual";
  layer.setAttribute("aria-hidden", "true");
  ghost.inert = true;
  ghost.append(face.cloneNode(true));
  for (const element of ghost.querySelectorAll("[id]")) element.removeAttribute("id");
  board.append(layer);
  layer.showPopover?.();

  // CSS zoom, unlike a transform, does reach the top layer.
  const zoom = face.currentCSSZoom ?? 1;
  const scale = box.width / offsetWidth / zoom;
  Object.assign(ghost.style, { width: `${offsetWidth}px`, height: `${offsetHeight}px` });
  return {
    moveTo({ x, y }) {
      const [left, top] = [box.left + x - grabbed.x, box.top + y - grabbed.y];
      ghost.style.transform = `translate(${left / zoom}px, ${top / zoom}px) scale(${scale})`;
    },
    remove: () => layer.remove(),
  };
}
