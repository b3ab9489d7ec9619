import { useRef, type ReactNode } from "react";
import { isRightToLeft } from "../board/dom.ts";
import { watchSize } from "../board/listeners.ts";
import { useLayoutEffect } from "../decision/hooks.ts";

/**
 * Keeps `data-rtl` on its parent while the text there runs right to left, so that the stylesheet can turn its arrows.
 * Chrome has no `:dir()` before version 120. The probe's size depends on the direction, so a change of it is heard too.
 */
export function DirectionProbe(): ReactNode {
  const ref = useRef<HTMLSpanElement>(null);
  useLayoutEffect(() => {
    const probe = ref.current;
    if (!probe) return undefined;
    return watchSize([probe], () => probe.parentElement?.toggleAttribute("data-rtl", isRightToLeft(probe)));
  }, []);
  return <span ref={ref} className="mpk-direction-probe" />;
}
