import { useRef, type RefObject } from "react";
import { useLayoutEffect } from "../input/effects.ts";
import { watchSize } from "../input/listen.ts";
import { measureRoom } from "../input/room.ts";
import { useMoment, useView } from "./context.ts";

/** Measures the piles' room whenever it may have changed, and gives them the one height that they keep. */
export function useRoom(): RefObject<HTMLDivElement | null> {
  const { inputs, plan, room, question } = useView();
  const items = question.items.length;
  const { measuring, setRoom } = useMoment();
  const { elements } = inputs;
  const probe = useRef<HTMLDivElement>(null);
  const settled = useRef("");

  // The root's ref is not attached yet when this first runs.
  useLayoutEffect(() => {
    const box = elements.get("piles")!;
    const root = box.closest<HTMLElement>(".mpk-root")!;
    const measure = (): void => setRoom(measureRoom(root, box, probe.current!));
    measure();
    return watchSize(
      [box, probe.current!],
      () => sizesOf(box, probe.current!) === settled.current || measure(),
    );
  }, [elements, setRoom]);

  useLayoutEffect(() => {
    const box = elements.get("piles")!;
    if (measuring || !room) return;
    // Rows are as tall as their text, so their height is read once, before any are folded or moved.
    const known = plan.height ?? (items * room.target > room.height ? room.height : undefined);
    if (known === undefined) box.style.height = "";
    box.style.height = `${known ?? Math.min(box.offsetHeight + 1, room.height)}px`;
    settled.current = sizesOf(box, probe.current!);
  }, [elements, measuring, plan, room, items]);
  return probe;
}

function sizesOf(...elements: HTMLElement[]): string {
  return elements.map(({ offsetWidth, offsetHeight }) => [offsetWidth, offsetHeight]).join();
}
