import {
  memo,
  useCallback,
  useRef,
  useState,
  type CSSProperties,
  type NamedExoticComponent,
  type ReactNode,
} from "react";
import { useBoard, useBoardState, type Drag } from "../board/board.ts";
import { showOnTop } from "../board/dom.ts";
import { watchRoom, type RoomWatch } from "../board/room.ts";
import { useIsLive, useLayoutEffect } from "../decision/hooks.ts";
import { DragArea } from "../drag/DragArea.tsx";
import { locate } from "../model/piles.ts";
import { Bin, planProps } from "./Bin.tsx";
import { DestinationQuestion } from "./DestinationQuestion.tsx";
import { DirectionProbe } from "./DirectionProbe.tsx";
import { Glide } from "./Glide.tsx";
import { Look } from "./Look.tsx";
import { RowFace } from "./RowFace.tsx";

function lift(layer: HTMLElement | null): void {
  if (layer) showOnTop(layer);
}

/** The dragged card, in the top layer, where no transformed, clipped or modal ancestor can displace or hide it. */
function Ghost({ drag: { key, member, to, carry } }: { drag: Drag }): ReactNode {
  const { table, plan, strings } = useBoard().get();
  const from = locate(table.piles, key);
  const [row] = useState(() => (member === undefined ? from?.row : ([member] as const)));
  const bin = plan.bins[from?.pile ?? -1];
  const ref = useCallback(
    (ghost: HTMLElement | null) => {
      carry(ghost);
      ghost?.toggleAttribute("inert", true);
      // This moves nothing. Without an animation, Chromium sorts the page's layers anew at each move.
      ghost?.animate?.({ transform: "none" }, { fill: "forwards", composite: "add" });
    },
    [carry],
  );
  if (!from || !row || !bin) return null;
  return (
    <div ref={lift} className="mpk-ghost" aria-hidden {...planProps(bin)}>
      <div
        ref={ref}
        className="mpk-carried"
        data-part="ghost"
        data-many={row.length > 1 ? "" : undefined}
        data-note={to ? undefined : strings.labels.dropCancels}
      >
        <RowFace row={row} pile={from.pile} bin={bin} strings={strings} />
      </div>
    </div>
  );
}

/** What lies over the bins. In a host's cross-fade two sets of bins are on screen, and only one draws it. */
function Overlays({ bins }: { bins: HTMLElement | undefined }): ReactNode {
  const drag = useBoardState((state) => (state.binsElement === bins ? state.drag : undefined));
  const lookedKey = useBoardState((state) => (state.binsElement === bins ? state.lookedKey : undefined));
  return (
    <>
      {lookedKey !== undefined && <Look key={lookedKey} lookedKey={lookedKey} />}
      {drag && <Ghost drag={drag} />}
      {drag && <div className="mpk-cover" />}
    </>
  );
}

function Bins(): ReactNode {
  const board = useBoard();
  const plan = useBoardState((state) => state.plan);
  const room = useBoardState((state) => state.room);
  const isPicking = useBoardState((state) => state.table.picks !== undefined);
  const hasOwnLook = useBoardState((state) => state.onLook !== undefined);
  const [bins, setBins] = useState<HTMLElement>();
  const ref = useRef<HTMLDivElement>(null);
  const probe = useRef<HTMLDivElement>(null);
  const watch = useRef<RoomWatch>(undefined);
  // The bins are drawn once their room is known. A server has none to wait for.
  const isDrawn = !useIsLive() || bins !== undefined;
  const [wasDrawn] = useState(isDrawn);

  useLayoutEffect(() => {
    if (!ref.current || !probe.current) return undefined;
    watch.current = watchRoom(board, ref.current, probe.current);
    setBins(ref.current);
    return watch.current.stop;
  }, [board]);
  useLayoutEffect(() => {
    if (bins) watch.current?.setHeight();
  }, [bins, plan, room]);

  const { heading, padding, buttonGap, send } = plan.sizes ?? {};
  const sizes = heading && {
    "--_heading": `${heading}px`,
    "--_padding": `${padding}px`,
    "--_button-gap": `${buttonGap}px`,
    "--_send": `${send}px`,
  };
  return (
    <div
      ref={ref}
      className="mpk-bins"
      style={(sizes || undefined) as CSSProperties | undefined}
      data-subject={board.get().question.subject}
      data-fitted={plan.height === undefined ? undefined : ""}
      data-unmeasured={room ? undefined : ""}
      data-stacked={plan.stacked ? "" : undefined}
      data-scrolls={room && (plan.height ?? 0) > room.height ? "" : undefined}
      data-picking={isPicking ? "" : undefined}
      data-own-look={hasOwnLook ? "" : undefined}
      data-vaul-no-drag=""
    >
      {(isDrawn || wasDrawn) && (
        <DragArea bins={bins}>
          {plan.bins.map((bin, pile) => (
            <Bin key={pile} pile={pile} bin={bin} />
          ))}
          <Overlays bins={bins} />
          <Glide bins={bins} />
        </DragArea>
      )}
      <DirectionProbe />
      <div className="mpk-probe" aria-hidden>
        <div ref={probe}>
          <div />
        </div>
      </div>
    </div>
  );
}

/** Every bin with its cards, and above them whatever the player must know or say of where the cards go. */
export const PromptPiles: NamedExoticComponent = memo(function PromptPiles(): ReactNode {
  const { id } = useBoard();
  const owner = useBoardState(({ strings }) => strings.otherOwner);
  // "Somewhere else" may be no library at all. The line keeps its place, so that nothing moves.
  const visibility = useBoardState(({ onTop }) => (onTop === false ? "hidden" : undefined));
  const asksDestination = useBoardState((state) => state.asksDestination);
  const labels = useBoardState(({ strings }) => strings.labels);
  return (
    <>
      {owner !== undefined && (
        <p className="mpk-owner" style={{ visibility }}>
          {labels.otherLibrary(owner)}
        </p>
      )}
      {asksDestination && <DestinationQuestion />}
      <Bins key={id} />
    </>
  );
});
