// Fits what `renderCard` drew into a card-shaped box, which is called its holder here.
import { useEffect, useRef, type ReactNode } from "react";

/** A face that is this close to its holder's size (as a share), and to its middle (in px), is left as it is. */
const CLOSE_ENOUGH = { scale: 0.015, offsetPx: 2 };

/** A box within the holder, in px and before any transform. */
interface Box {
  left: number;
  top: number;
  width: number;
  height: number;
}

function boxOf(element: Element): Box {
  // An SVG element has no offsets.
  const { offsetLeft, offsetTop, offsetWidth, offsetHeight } = element as Partial<HTMLElement>;
  return {
    left: offsetLeft ?? 0,
    top: offsetTop ?? 0,
    width: offsetWidth ?? element.clientWidth,
    height: offsetHeight ?? element.clientHeight,
  };
}

/** The box around all that the host drew. What is out of the flow, such as a fixed preview, does not count. */
function measureFace(holder: HTMLElement): Box {
  const boxes = [...holder.children]
    .filter((child) => !/fixed|absolute/.test(getComputedStyle(child).position))
    .map(boxOf);
  const left = Math.min(...boxes.map((box) => box.left));
  const top = Math.min(...boxes.map((box) => box.top));
  const right = Math.max(...boxes.map((box) => box.left + box.width));
  const bottom = Math.max(...boxes.map((box) => box.top + box.height));
  return { left, top, width: right - left, height: bottom - top };
}

/**
 * The holder stretches a face to its own height, which suits a fluid face. A face with a width of its own would get
 * a false shape from that, so it keeps its own height too. Returns whether the face's height may have changed.
 */
function stretchOnlyIfFluid(holder: HTMLElement): boolean {
  const before = holder.style.alignItems;
  const isFluid = Math.abs(measureFace(holder).width - holder.offsetWidth) <= 1;
  holder.style.alignItems = isFluid ? "" : "start";
  // A face whose content is all out of the flow has no height but the holder's.
  if (!isFluid && measureFace(holder).height === 0) holder.style.alignItems = "";
  return holder.style.alignItems !== before;
}

/** Scales the face to the largest size that fits in the holder, and centres it there. */
function scaleToFit(holder: HTMLElement): void {
  const { left, top, width, height } = measureFace(holder);
  const scale = Math.min(holder.offsetWidth / width, holder.offsetHeight / height);
  const x = (holder.offsetWidth - width) / 2 - left;
  const y = (holder.offsetHeight - height) / 2 - top;
  const hasSize = width > 0 && height > 0;
  const fits = Math.abs(scale - 1) <= CLOSE_ENOUGH.scale && Math.hypot(x, y) <= CLOSE_ENOUGH.offsetPx;
  // Any transform traps a fixed element inside the face, so a face that fits gets none.
  holder.style.transform = hasSize && !fits ? `scale(${scale}) translate(${x}px, ${y}px)` : "";
}

/** Fits the face whenever it, or its holder, changes size. Returns what stops that. */
function keepFitted(holder: HTMLElement, view: typeof window): () => void {
  let frame = 0;
  const sizes = new view.ResizeObserver(() => {
    if (stretchOnlyIfFluid(holder)) {
      // A browser reports an error if an observer resizes what it observes, so this one pauses for a frame.
      sizes.disconnect();
      frame = view.requestAnimationFrame(observeSizes);
    }
    scaleToFit(holder);
  });

  function observeSizes(): void {
    view.cancelAnimationFrame(frame);
    sizes.disconnect();
    for (const element of [holder, ...holder.children]) sizes.observe(element);
  }

  const replacements = new view.MutationObserver(observeSizes);
  replacements.observe(holder, { childList: true });
  observeSizes();
  return () => {
    view.cancelAnimationFrame(frame);
    sizes.disconnect();
    replacements.disconnect();
  };
}

/** What `renderCard` drew, in a card-shaped box. A fluid face fills it, and any other is scaled to it. Nothing is clipped. */
export function HostFace({ id, children }: { id: string | undefined; children: ReactNode }): ReactNode {
  const holderRef = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const holder = holderRef.current;
    const view = holder?.ownerDocument.defaultView;
    // jsdom has no ResizeObserver.
    if (!holder || !view?.ResizeObserver) return undefined;
    return keepFitted(holder, view);
  }, []);
  return (
    <div className="mpk-host" id={id}>
      <div ref={holderRef}>{children}</div>
    </div>
  );
}
