// Which presses can become a drag of a card, and which are left to the host's own dnd-kit.
import type { DraggableNode } from "@dnd-kit/core";
import type { SyntheticEvent } from "react";
import type { Board } from "../board/board.ts";
import { closest, isOnFace, isOnRank, keyAt } from "../board/dom.ts";

/** The start of every id that the kit gives to dnd-kit. A host's face may register ids of its own in the same context. */
const ID_PREFIX = "mpk-";

export function draggableId(name: string): string {
  return `${ID_PREFIX}${name}`;
}

export function droppableId(pile: number): string {
  return `${ID_PREFIX}bin-${pile}`;
}

/** What a press has taken hold of. */
export interface Grab {
  /** The key of the row. */
  key: number;
  /** The one item of a group that its `Take out` button stands for. */
  member: number | undefined;
  /** Whether the press is on a rank or such a button. These never scroll, so a finger on one need not wait. */
  isOnHandle: boolean;
}

export function grabOf(target: EventTarget | null): Grab | undefined {
  const { groupKey, member } = closest(target, ".mpk-button[data-member]")?.dataset ?? {};
  if (member) return { key: Number(groupKey), member: Number(member), isOnHandle: true };
  const key = keyAt(target);
  const isOnHandle = isOnRank(target);
  if (key === undefined || !(isOnHandle || isOnFace(target))) return undefined;
  return { key, member: undefined, isOnHandle };
}

function canGrab(board: Board, { nativeEvent, target }: SyntheticEvent): boolean {
  // The main button is 0, and a touch has none.
  const isMainButton = !(nativeEvent as Partial<MouseEvent>).button;
  return isMainButton && !board.get().isReadOnly && grabOf(target) !== undefined;
}

/** dnd-kit marks an event that a sensor has taken, and every other `DndContext` then leaves that event alone. */
type MarkedEvent = Event & { dndKit?: object };

/** Whether a sensor of the host's, inside a face, took the latest `pointerdown`. */
let isHostsPress = false;

/**
 * A host's `PointerSensor` starts on `pointerdown`, and the kit's sensor on the `mousedown` or `touchstart` after it.
 * Those are two events, so both sensors would take the press. This gives it to whichever is the inner one.
 */
export function settlePointerDown(board: Board, event: SyntheticEvent): void {
  const down: MarkedEvent = event.nativeEvent;
  isHostsPress = down.dndKit !== undefined;
  if (!isHostsPress && canGrab(board, event)) down.dndKit = {};
}

/** Whether the kit's sensor takes a `mousedown` or `touchstart` that the draggable `active` has heard. */
export function takesPress(
  event: SyntheticEvent,
  { board }: { board: Board },
  { active }: { active: DraggableNode },
): boolean {
  const isKitsDraggable = String(active.id).startsWith(ID_PREFIX);
  return isKitsDraggable && !isHostsPress && canGrab(board, event);
}
