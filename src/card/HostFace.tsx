import { useEffect, useRef, type ReactNode } from "react";
import { CARD_RATIO } from "./art.ts";

interface HostFaceProps {
  id: string | undefined;
  /** In a row, it is told whether the face is wider than it is tall, and so no thumbnail. */
  onShape?: ((isWide: boolean) => void) | undefined;
  children: ReactNode;
}

/** A face is told upright from wide at this width, since text in a thumbnail would wrap into a column. */
const TRIAL_WIDTH = "12rem";

/** The box of what the host drew, within its holder. A fixed preview inside it takes no room. */
function boxIn(holder: HTMLElement): { left: number; top: number; width: number; height: number } {
  const drawn = [...holder.children].filter(
    (child) => !/fixed|absolute/.test(getComputedStyle(child).position),
  );
  const boxes = drawn.map((child) => {
    // An SVG has no offsets.
    const { offsetLeft = 0, offsetTop = 0 } = child as Partial<HTMLElement>;
    const { offsetWidth = child.clientWidth, offsetHeight = child.clientHeight } =
      child as Partial<HTMLElement>;
    return {
      left: offsetLeft,
      top: offsetTop,
      right: offsetLeft + offsetWidth,
      bottom: offsetTop + offsetHeight,
    };
  });
  const [left, top] = [Math.min(...boxes.map((box) => box.left)), Math.min(...boxes.map((box) => box.top))];
  const [right, bottom] = [
    Math.max(...boxes.map((box) => box.right)),
    Math.max(...boxes.map((box) => box.bottom)),
  ];
  return { left, top, width: right - left, height: bottom - top };
}

function fitInto(holder: HTMLElement): void {
  const { left, top, width, height } = boxIn(holder);
  const scale = Math.min(holder.offsetWidth / width, holder.offsetHeight / height);
  const [x, y] = [(holder.offsetWidth - width) / 2 - left, (holder.offsetHeight - height) / 2 - top];
  // Any transform at all would trap a fixed element inside the face.
  const isOff = width > 0 && height > 0 && (Math.abs(scale - 1) > 0.015 || Math.hypot(x, y) > 2);
  holder.style.transform = isOff ? `scale(${scale}) translate(${x}px, ${y}px)` : "";
}

function isWide(holder: HTMLElement): boolean {
  Object.assign(holder.style, {
    width: TRIAL_WIDTH,
    aspectRatio: CARD_RATIO,
    height: "auto",
    alignItems: "start",
  });
  const { width, height } = boxIn(holder);
  Object.assign(holder.style, { width: "", aspectRatio: "", height: "", alignItems: "" });
  // A picture that has not come has no height yet.
  return height > 4 && width > height;
}

/** What `renderCard` drew, in a card-shaped box. A fluid face fills it, and any other is scaled to it. Nothing is clipped. */
export function HostFace({ id, onShape, children }: HostFaceProps): ReactNode {
  const ref = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const holder = ref.current;
    const view = holder?.ownerDocument.defaultView;
    if (!holder || !view?.ResizeObserver) return undefined;
    const sizes = new view.ResizeObserver(() => {
      onShape?.(isWide(holder));
      fitInto(holder);
    });
    function watch(): void {
      sizes.disconnect();
      for (const element of holder ? [holder, ...holder.children] : []) sizes.observe(element);
    }
    const swaps = new view.MutationObserver(watch);
    swaps.observe(holder, { childList: true });
    watch();
    return () => [sizes, swaps].forEach((observer) => observer.disconnect());
  }, [onShape]);
  return (
    <div className="mpk-host" id={id}>
      <div ref={ref}>{children}</div>
    </div>
  );
}
