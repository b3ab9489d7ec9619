import { useCallback, useEffect, useMemo, useRef, useState, type CSSProperties, type ReactNode } from "react";
import type { Preview } from "../input/drag/drag.ts";
import { DragLayer, type Press } from "../input/drag/DragLayer.tsx";
import { useLayoutEffect } from "../input/effects.ts";
import { listen } from "../input/listen.ts";
import { useLabels } from "../labels/context.ts";
import { columnsOf, runsAcross } from "../layout/plan.ts";
import { locate } from "../model/piles.ts";
import { Bin } from "./Bin.tsx";
import { useMoment, useView } from "./context.ts";
import { DestinationQuestion } from "./DestinationQuestion.tsx";
import { Look } from "./Look.tsx";
import { useRoom } from "./useRoom.ts";

function Bins(): ReactNode {
  const { dropCancels } = useLabels();
  const { inputs, plan, names, question } = useView();
  const { state, frozen, measuring } = useMoment();
  const { piles, held, picks } = state.table;
  const probe = useRoom();

  const [dragged, show] = useState<Preview>();
  const preview = state.dragging ? dragged : undefined;
  const latestPlan = useRef(plan);
  useLayoutEffect(() => {
    latestPlan.current = plan;
  });
  const stage = useMemo(
    () => ({ inputs, plan: () => latestPlan.current, show, outsideNote: dropCancels }),
    [inputs, dropCancels],
  );
  const pressRef = useRef<Press>(null);
  const press = useCallback<Press>((...details) => pressRef.current?.(...details), []);

  // A browser lets script keep a touch from scrolling only where a listener like this was there first.
  useEffect(() => listen(inputs.elements.get("piles")!, { touchmove() {} }, { passive: false }), [inputs]);

  const columns = columnsOf(
    plan,
    piles.map((rows) => rows.length),
  );
  const heldRow = held && locate(piles, held.key)?.row;
  const looked = state.looked === undefined ? undefined : locate(piles, state.looked);
  const { cell, foot } = plan;
  const sizes = cell && {
    "--_width": `${cell.width}px`,
    "--_height": `${cell.height}px`,
    "--_foot": `${foot}px`,
  };
  return (
    <div
      ref={inputs.elements.ref("piles")}
      className="mpk-piles"
      style={sizes as CSSProperties | undefined}
      data-shape={plan.shape}
      data-steps={plan.steps}
      data-subject={question.subject}
      data-bins={piles.length > 2 ? "many" : piles.length}
      data-stacked={plan.stacked ? "" : undefined}
      data-scrolls={plan.scrolls ? "" : undefined}
      data-tight={plan.tight ? "" : undefined}
      data-dragging={preview && ""}
      data-picking={picks && ""}
      data-vaul-no-drag=""
    >
      {!measuring &&
        piles.map((rows, pile) => (
          <Bin
            key={pile}
            pile={pile}
            rows={rows}
            columns={columns[pile]!}
            current={state.current}
            looked={state.looked}
            held={held?.key}
            heldName={heldRow && names.row(heldRow)}
            picks={picks}
            preview={preview}
            frozen={frozen}
            press={press}
          />
        ))}
      {looked && !measuring && (
        <Look
          key={state.looked}
          {...looked}
          rows={piles[looked.pile]!}
          across={runsAcross(plan, columns[looked.pile]!)}
          frozen={frozen}
          press={press}
        />
      )}
      <div className="mpk-probe">
        <div ref={probe} />
      </div>
      {!measuring && <DragLayer stage={stage} pressRef={pressRef} />}
    </div>
  );
}

/** Every bin with its cards, and above them whatever the player must know or say of where the cards go. */
export function PromptPiles(): ReactNode {
  const labels = useLabels();
  const { identity, asks, otherOwner } = useMoment();
  return (
    <>
      {otherOwner !== undefined && <p className="mpk-owner">{labels.otherLibrary(otherOwner)}</p>}
      {asks && <DestinationQuestion />}
      <Bins key={identity} />
    </>
  );
}
