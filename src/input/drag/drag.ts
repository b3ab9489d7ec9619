import { flushSync } from "react-dom";
import type { Cells } from "../../layout/places.ts";
import { columnsOf, runsAcross, type Plan } from "../../layout/plan.ts";
import { countItems, move, moveItem, type Piles, type Place } from "../../model/piles.ts";
import { cellsOf } from "../cells.ts";
import { openLook, placeOf, type Inputs } from "../commands.ts";
import { listen, stopAll, watchScroll, watchSize } from "../listen.ts";
import { aim, type Field } from "./aim.ts";
import { gapBetween, gapWithin, type Gap } from "./gap.ts";
import { liftGhost, type Ghost } from "./ghost.ts";
import { createScroll } from "./scroll.ts";
import type { Gesture } from "./sensor.ts";

/** What is dragged: the row with this key or, with `member`, that one item out of its group. */
export interface Grip {
  key: number;
  member?: number | undefined;
}

/** What a drop now would do. The parts draw it; the store's piles change only on the drop. */
export interface Preview extends Grip {
  piles: Piles;
  /** The pile that the gap is in. */
  pile: number;
  gap: Gap;
}

export interface Drag {
  /** Drops the row at the pointer, unless that is outside the prompt. */
  drop: () => void;
  cancel: () => void;
}

export interface Stage {
  inputs: Inputs;
  /** It is asked anew for each move, since the room may change in mid-drag. */
  plan: () => Plan;
  show: (preview: Preview | undefined) => void;
  outsideNote: string;
}

/** What the player sees of a drag: the card under the pointer, and the gap that it would fill. */
export function startDrag(
  { inputs, plan, show, outsideNote }: Stage,
  grip: Grip,
  gesture: Gesture,
  grabbed: Gesture["pointer"],
): Drag {
  const { store, elements, focus } = inputs;
  const { key, member } = grip;
  const { piles } = store.get().table;
  const from = placeOf(inputs, key)!;
  const own = member === undefined ? from.pile : undefined;
  const row = elements.row(key)!;
  const root = elements.get("root")!;
  const lists = piles.map((_, pile) => elements.get(`list ${pile}`)!);
  const counts = piles.map((rows) => rows.length);
  // Rows rest in their places for the whole drag, so a move of the pointer need not measure them again.
  let measured: Cells[] = [];
  const field: Field = {
    root,
    lists,
    cells: (pile) =>
      (measured[pile] ??= cellsOf(lists[pile]!, runsAcross(plan(), columnsOf(plan(), counts)[pile]!))),
  };
  const scroll = createScroll(root, lists, grabbed.y);
  let shown: Place | undefined;
  let ghost: Ghost | undefined;

  /** A place among the rows, as a place among the items that are left once the member is out. */
  function amongItems({ pile, index }: Place): Place {
    const passed = pile === from.pile && index > from.index;
    return { pile, index: countItems(piles[pile]!.slice(0, index)) - Number(passed) };
  }

  function gapAt({ pile, index }: Place): Gap {
    if (pile === own) return gapWithin(field.cells(pile), from.index, index);
    const { clientWidth: width, clientHeight: height } = lists[pile]!.parentElement!;
    return gapBetween(
      field.cells(pile),
      index,
      { width: row.offsetWidth, height: row.offsetHeight },
      { width, height },
    );
  }

  function draw(resized = false): void {
    if (resized) measured = [];
    const aimed = aim(field, own, gesture.pointer);
    const to = aimed ?? from;
    scroll.steer(aimed?.pile, gesture.pointer.y);
    if (resized || to.pile !== shown?.pile || to.index !== shown.index) {
      const after = member === undefined ? move(piles, key, to) : moveItem(piles, member, amongItems(to));
      show({ ...grip, piles: after, pile: to.pile, gap: gapAt(to) });
    }
    shown = to;
    // It is lifted once all is measured, so that the page is laid out only once for it.
    ghost ??= liftGhost(
      lists[from.pile]!.parentElement!,
      (row.children[1] ?? row) as HTMLElement,
      grabbed,
      outsideNote,
    );
    ghost.moveTo(gesture.pointer, !aimed);
  }

  gesture.onMove = draw;
  const cancel = stopAll(
    store.subscribe(() => store.get().dragging || gesture.cancel?.()),
    watchScroll(root, () => draw()),
    // Rows change height as they scroll in.
    watchSize(lists, () => draw(true)),
    // A cover lies over the page in a drag, so a wheel would not find the pile under it.
    listen(root, {
      wheel(event) {
        event.preventDefault();
        scroll.by(shown!.pile, event.deltaY);
      },
    }),
    scroll.stop,
    () => {
      ghost?.remove();
      show(undefined);
      store.drag(false);
    },
  );
  draw();

  return {
    cancel,
    drop() {
      measured = [];
      const to = aim(field, own, gesture.pointer);
      const moved = member ?? key;
      const gapTop = to && gapAt(to).box.top - lists[to.pile]!.parentElement!.scrollTop;
      flushSync(() => {
        cancel();
        // A finger that only rested on the card wanted to read it.
        if (!gesture.travelled) return openLook(inputs, key);
        if (!to) return;
        store.play(
          member === undefined
            ? { type: "move", key, to }
            : { type: "moveItem", key: member, to: amongItems(to) },
        );
        focus.send(store, { key: moved, scroll: false });
      });
      if (!to || !gesture.travelled || !plan().scrolls) return;
      // A row that came from above the view leaves a hole there, which would move it from under the pointer.
      const landed = (elements.row(moved)?.offsetTop ?? 0) - lists[to.pile]!.parentElement!.scrollTop;
      scroll.by(to.pile, Math.round(landed - gapTop!), true);
    },
  };
}
