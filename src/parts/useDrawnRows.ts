import { useEffect, useRef, useState, type ReactElement } from "react";
import { useView } from "./context.ts";
import { createDrawer, type Wanted } from "./drawer.ts";

/** A pile's rows. It renders again in each frame until they are all as wanted. */
export function useDrawnRows(wanted: Wanted): ReactElement[] {
  const { elements } = useView().inputs;
  const [drawer] = useState(createDrawer);
  const [, render] = useState({});
  const awaitsFrame = useRef(false);
  useEffect(() => {
    if (awaitsFrame.current || !drawer.isBusy()) return;
    awaitsFrame.current = true;
    // The prompt may be in a window of its own, and this one hidden.
    elements.get("piles")!.ownerDocument.defaultView!.requestAnimationFrame(() => {
      awaitsFrame.current = false;
      if (drawer.nextFrame()) render({});
    });
  });
  return drawer.draw(wanted);
}
