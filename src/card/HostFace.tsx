import { useEffect, useRef, type ReactNode } from "react";

interface HostFaceProps {
  id: string | undefined;
  /** In a row, it is told whether the face is wider than it is tall, and so no thumbnail. */
  onShape?: ((isWide: boolean) => void) | undefined;
  children: ReactNode;
}

/** A face is told upright from wide at this width, since text in a thumbnail would wrap into a column. */
const TRIAL_WIDTH = "12rem";

/** The size of what the host drew. A fixed preview inside it takes no room. */
function sizeOf(holder: HTMLElement): { width: number; height: number } {
  const drawn = [...holder.children].filter(
    (child) => !/fixed|absolute/.test(getComputedStyle(child).position),
  );
  const sizes = drawn.map((child) => {
    // An SVG has no offsets.
    const { offsetWidth = child.clientWidth, offsetHeight = child.clientHeight } =
      child as Partial<HTMLElement>;
    return { offsetWidth, offsetHeight };
  });
  return {
    width: Math.max(0, ...sizes.map(({ offsetWidth }) => offsetWidth)),
    height: sizes.reduce((sum, { offsetHeight }) => sum + offsetHeight, 0),
  };
}

function isWide(holder: HTMLElement): boolean {
  Object.assign(holder.style, {
    width: TRIAL_WIDTH,
    aspectRatio: "63 / 88",
    height: "auto",
    alignItems: "start",
  });
  const { width, height } = sizeOf(holder);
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
      const { width, height } = sizeOf(holder);
      const scale = Math.min(holder.offsetWidth / width, holder.offsetHeight / height);
      // Any scale at all would trap a fixed element inside the face.
      holder.style.scale = Number.isFinite(scale) && Math.abs(scale - 1) > 0.015 ? String(scale) : "";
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
