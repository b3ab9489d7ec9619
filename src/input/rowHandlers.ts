import type { DOMAttributes, MouseEvent, TouchEvent } from "react";
import { openLook, pressRank, tapFace, type Inputs } from "./commands.ts";
import type { Press } from "./drag/DragLayer.tsx";
import { isControl, keyAt } from "./elements.ts";
import { onLongPress } from "./pointer.ts";

/** Presses and clicks on the ranks and faces of a pile. It may have thousands, so its list hears them for all. */
export function rowHandlers(inputs: Inputs, press: Press, frozen: boolean): DOMAttributes<HTMLElement> {
  const isPicking = (): boolean => inputs.store.get().table.picks !== undefined;
  const isOn = (control: string, target: EventTarget): boolean =>
    (target as Element).closest(`[data-control="${control}"]`) !== null;

  function down(event: MouseEvent | TouchEvent): void {
    const { target, currentTarget } = event;
    const key = keyAt(target);
    const onRank = isOn("grip", target);
    const onFace = !isControl(target, currentTarget) || isOn("look", target);
    if (key === undefined || ("button" in event && event.button !== 0) || !(onRank || onFace)) return;
    if (isPicking()) onLongPress(event.nativeEvent, () => openLook(inputs, key));
    else if (!frozen) press(event, { key }, onRank);
  }

  return {
    onMouseDown: down,
    onTouchStart: down,
    onClick(event) {
      const { target, currentTarget, detail } = event;
      const key = keyAt(target);
      const onRank = isOn("grip", target);
      if (key === undefined || (!onRank && isControl(target, currentTarget))) return;
      // A finger that picks in order often taps one spot twice, for the card that has just slid there.
      const isPick = isPicking() && (event.nativeEvent as PointerEvent).pointerType === "touch";
      if (!inputs.clicks.counts(event, isPick ? "pick" : `card ${key}`)) return;
      if (!onRank) tapFace(inputs, key);
      else if (!frozen) pressRank(inputs, key, detail > 0);
    },
  };
}
