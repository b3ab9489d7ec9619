import type { Point } from "../../layout/places.ts";
import { showOnTop } from "../elements.ts";

export interface Ghost {
  /** `outside` shows the note that a release there cancels. */
  moveTo: (pointer: Point, outside: boolean) => void;
  remove: () => void;
}

/** A copied canvas is blank, and a copied id would be there twice. */
function copy(face: HTMLElement): HTMLElement {
  const twin = face.cloneNode(true) as HTMLElement;
  const canvases = face.querySelectorAll("canvas");
  for (const [index, canvas] of twin.querySelectorAll("canvas").entries()) {
    if (canvas.width && canvas.height) canvas.getContext("2d")?.drawImage(canvases[index]!, 0, 0);
  }
  for (const element of twin.querySelectorAll("[id]")) element.removeAttribute("id");
  return twin;
}

/**
 * Lifts a copy of `face` into the top layer, where no transformed, clipped or modal ancestor can displace or
 * hide it, and keeps the spot that was grabbed under the pointer. The copy is styled as if it were in `parent`.
 */
export function liftGhost(parent: HTMLElement, face: HTMLElement, grabbed: Point, note: string): Ghost {
  const box = face.getBoundingClientRect();
  const { offsetWidth, offsetHeight } = face;
  // CSS zoom, unlike a transform, does reach the top layer.
  const zoom = face.currentCSSZoom ?? 1;
  const layer = parent.ownerDocument.createElement("div");
  const ghost = layer.appendChild(parent.ownerDocument.createElement("div"));
  layer.className = "mpk-ghost";
  layer.setAttribute("aria-hidden", "true");
  ghost.inert = true;
  ghost.dataset["note"] = note;
  // The face is styled by the row around it, so a bare copy of that goes along.
  const shell = ghost.appendChild(parent.ownerDocument.createElement("div"));
  shell.className = face.parentElement!.className;
  shell.append(copy(face));
  parent.append(layer);
  showOnTop(layer);

  const scale = box.width / offsetWidth / zoom;
  Object.assign(ghost.style, { width: `${offsetWidth}px`, height: `${offsetHeight}px` });
  // This moves nothing. Without an animation, Chromium sorts the page's layers anew at each move.
  ghost.animate?.({ transform: "none" }, { fill: "forwards", composite: "add" });
  return {
    moveTo({ x, y }, outside) {
      ghost.toggleAttribute("data-outside", outside);
      const [left, top] = [box.left + x - grabbed.x, box.top + y - grabbed.y];
      ghost.style.transform = `translate(${left / zoom}px, ${top / zoom}px) scale(${scale})`;
    },
    remove: () => layer.remove(),
  };
}
