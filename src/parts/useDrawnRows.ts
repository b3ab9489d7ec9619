import { useEffect, useState, type ReactElement } from "react";
import { createDrawer, type Wanted } from "./drawer.ts";

/** A pile's rows. It renders again in each frame until they are all as wanted. */
export function useDrawnRows(wanted: Wanted): ReactElement[] {
  const [drawer] = useState(createDrawer);
  const [, setFrame] = useState(0);
  const { elements, lags } = drawer.draw(wanted);
  useEffect(() => {
    if (!lags) return;
    requestAnimationFrame((time) => {
      drawer.nextFrame(time);
      setFrame(time);
    });
  });
  return elements;
}
