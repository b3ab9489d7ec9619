import { useEffect, useRef, type ReactNode } from "react";

/** What `renderCard` drew. Where it is larger than its cell it is scaled down, and never cropped. */
export function HostFace({ id, children }: { id: string | undefined; children: ReactNode }): ReactNode {
  const frame = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const cell = frame.current!;
    const face = cell.firstElementChild as HTMLElement;
    const Observer = cell.ownerDocument.defaultView?.ResizeObserver;
    const observer =
      Observer &&
      new Observer(() => {
        const scale = Math.min(cell.clientWidth / face.scrollWidth, cell.clientHeight / face.scrollHeight);
        face.style.scale = scale < 0.99 ? String(scale) : "";
      });
    for (const element of [cell, face]) observer?.observe(element);
    return () => observer?.disconnect();
  }, []);
  return (
    <div ref={frame} className="mpk-host" id={id}>
      <div>{children}</div>
    </div>
  );
}
