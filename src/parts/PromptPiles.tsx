import { memo, useRef, useState, type CSSProperties, type NamedExoticComponent, type ReactNode } from "react";
import { useBoard, useBoardState } from "../board/board.ts";
import { watchRoom, type RoomWatch } from "../board/room.ts";
import { useIsLive, useLayoutEffect } from "../decision/hooks.ts";
import { DragArea } from "../drag/DragArea.tsx";
import type { Sizes } from "../layout/plan.ts";
import { Bin } from "./Bin.tsx";
import { DestinationQuestion } from "./DestinationQuestion.tsx";
import { DirectionProbe } from "./DirectionProbe.tsx";
import { Ghost } from "./Ghost.tsx";
import { Glide } from "./Glide.tsx";
import { Look } from "./Look.tsx";

/** The look and the dragged card. A host's cross-fade puts two sets of bins on screen, and only the newer draws these. */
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

/** The sizes that the plan counts on, for the stylesheet. */
function sizeVariables({ heading, padding, buttonGap, send }: Sizes): CSSProperties {
  return {
    "--_heading": `${heading}px`,
    "--_padding": `${padding}px`,
    "--_button-gap": `${buttonGap}px`,
    "--_send": `${send}px`,
  } as CSSProperties;
}

function Bins(): ReactNode {
  const board = useBoard();
  const plan = useBoardState((state) => state.plan);
  const room = useBoardState((state) => state.room);
  const subject = useBoardState((state) => state.question.subject);
  const isPicking = useBoardState((state) => state.table.picks !== undefined);
  const hasOwnLook = useBoardState((state) => state.onLook !== undefined);
  const [bins, setBins] = useState<HTMLElement>();
  const ref = useRef<HTMLDivElement>(null);
  const probe = useRef<HTMLDivElement>(null);
  const watch = useRef<RoomWatch>(undefined);
  // In a browser, the bins wait until their room is measured. A server has no room to wait for, and what it drew stays.
  const [wasDrawnByServer] = useState(!useIsLive());
  const isDrawn = wasDrawnByServer || bins !== undefined;

  useLayoutEffect(() => {
    if (!ref.current || !probe.current) return undefined;
    watch.current = watchRoom(board, ref.current, probe.current);
    setBins(ref.current);
    return watch.current.stop;
  }, [board]);
  useLayoutEffect(() => {
    if (bins) watch.current?.setHeight();
  }, [bins, plan, room]);

  // Where even the smallest plan is higher than the room, all the bins scroll as one.
  const isHigherThanRoom = room !== undefined && plan.height !== undefined && plan.height > room.height;
  return (
    <div
      ref={ref}
      className="mpk-bins"
      style={plan.sizes && sizeVariables(plan.sizes)}
      data-subject={subject}
      data-fitted={plan.height === undefined ? undefined : ""}
      data-unmeasured={room ? undefined : ""}
      data-stacked={plan.stacked ? "" : undefined}
      data-scrolls={isHigherThanRoom ? "" : undefined}
      data-picking={isPicking ? "" : undefined}
      data-own-look={hasOwnLook ? "" : undefined}
      data-vaul-no-drag=""
    >
      {isDrawn && (
        <DragArea bins={bins}>
          {plan.bins.map((bin, pile) => (
            <Bin key={pile} pile={pile} bin={bin} />
          ))}
          <Overlays bins={bins} />
          <Glide bins={bins} />
        </DragArea>
      )}
      <DirectionProbe />
      {/* `watchRoom` reads the stylesheet's sizes from these boxes. */}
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
  // After "Somewhere else", the cards may go to no library at all. The line keeps its place, so that nothing moves.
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
