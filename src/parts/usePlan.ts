import { useCallback, useContext, useMemo, useState } from "react";
import { dequal } from "dequal/lite";
import { ArtContext, picturesOf } from "../card/art.ts";
import type { Store } from "../decision/store.ts";
import { useIsLive } from "../decision/hooks.ts";
import { fit } from "../layout/fit.ts";
import { layoutOf, type Layout, type Plan, type Room } from "../layout/plan.ts";
import type { Question } from "../protocol/question.ts";

interface Planned {
  plan: Plan;
  room: Room | undefined;
  hasArt: boolean;
  inUse: "cards" | "list";
  measuring: boolean;
  setRoom: (room: Room | undefined) => void;
}

/** Lays a prompt out in the room that its piles report. */
export function usePlan(store: Store, { items, zones, subject }: Question, layout: Layout): Planned {
  const art = useContext(ArtContext);
  const [measured, setMeasured] = useState<{ store: Store; room: Room | undefined }>();
  const setRoom = useCallback(
    (room: Room | undefined) =>
      setMeasured((now) => {
        // A prompt that is hidden for a while keeps the layout that it had.
        const stays = now?.store === store && (!room || dequal(now.room, room));
        return stays ? now : { store, room };
      }),
    [store],
  );
  const hasArt = useMemo(
    () => Boolean(art.renderCard || (art.cardImage && items.some(({ card }) => picturesOf(card, art)[0]))),
    [art, items],
  );
  const room = measured?.room;
  const planned = useMemo(() => {
    const content = {
      items: items.length,
      bins: zones.length,
      triggers: subject === "triggers",
      pictures: hasArt,
      longestText: items.reduce((most, { rules }) => Math.max(most, rules.length), 0),
    };
    const plan = fit(content, room, layout);
    return { plan, inUse: layoutOf(plan, content) };
  }, [items, zones, subject, hasArt, room, layout]);
  return { ...planned, room, hasArt, setRoom, measuring: useIsLive() && measured?.store !== store };
}
