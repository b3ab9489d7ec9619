import { useContext, useEffect, useState, type ReactNode } from "react";
import { ArtContext, picturesOf } from "../card/art.ts";
import { CardFace } from "../card/CardFace.tsx";
import { Cue } from "../card/RulesText.tsx";
import { closeLook } from "../input/commands.ts";
import type { Press } from "../input/drag/DragLayer.tsx";
import { useLayoutEffect } from "../input/effects.ts";
import { showOnTop, type Elements } from "../input/elements.ts";
import { listen } from "../input/listen.ts";
import { useLabels } from "../labels/context.ts";
import { nearestIn, regionBeside } from "../layout/beside.ts";
import type { Pile, Place, Row } from "../model/piles.ts";
import { Button } from "./Button.tsx";
import { useView } from "./context.ts";
import { RowButtons } from "./RowButtons.tsx";

interface LookProps extends Place {
  row: Row;
  rows: Pile;
  /** Whether its pile runs across, which its arrows then do too. */
  across: boolean;
  frozen: boolean;
  press: Press;
}

/** Over a large card the look is only this much wider, and leaves the cards beside it to be tapped. */
const LARGER = 1.4;

/** Shows the look beside its card, and never over Confirm. */
function show(elements: Elements, key: number, hasArt: boolean): void {
  const look = elements.get("look")!;
  const row = elements.row(key)!;
  showOnTop(look);

  const { clientWidth: width, clientHeight: height } = look.ownerDocument.documentElement;
  const card = row.getBoundingClientRect();
  const { left, width: lineWidth } = row.parentElement!.getBoundingClientRect();
  const confirm = elements.get("root")!.querySelector('[data-control="confirm"]')?.getBoundingClientRect();
  const isLarge = card.width > 170 && card.height > card.width;
  const reach = (card.width * (LARGER - 1)) / 2;
  const clearsConfirm =
    isLarge && confirm && (card.right + reach < confirm.left || card.left - reach > confirm.right);
  const floor = clearsConfirm ? height : elements.get("piles")!.getBoundingClientRect().bottom;
  const above = { left: 0, top: 0, width, height: Math.min(height, floor) };
  const { bottom } = elements.get("root")!.getBoundingClientRect();
  const below = { ...above, top: bottom, height: height - bottom };
  const bounds = above.height < 400 && below.height > above.height ? below : above;
  const least = isLarge
    ? { width: Infinity, height: Infinity }
    : { width: 300, height: hasArt ? 230 : Math.min(190, look.offsetHeight + 12) };
  const line = {
    left,
    width: lineWidth,
    top: Math.max(card.top, bounds.top),
    height: bounds === above ? card.height : 0,
  };
  const region = regionBeside(line, bounds, least);

  // CSS zoom, unlike a transform, does reach the top layer.
  const zoom = look.currentCSSZoom ?? 1;

  const most = isLarge ? Math.min(region.width, card.width * LARGER) : region.width;
  look.toggleAttribute("data-tall", isLarge);
  look.style.setProperty("--_most-width", `${most / zoom}px`);
  look.style.setProperty("--_most-height", `${region.height / zoom}px`);
  look.style.setProperty("--_buttons", `${(look.lastElementChild as HTMLElement).offsetHeight}px`);
  const at = nearestIn(region, card, look.getBoundingClientRect());
  Object.assign(look.style, { left: `${at.left / zoom}px`, top: `${at.top / zoom}px` });
}

/** All of one card, with all its buttons. It is not modal: a tap elsewhere closes it, and counts. */
export function Look({ row, rows, pile, index, across, frozen, press }: LookProps): ReactNode {
  const labels = useLabels();
  const { inputs, names, question, plan, hasArt } = useView();
  const { store, elements, clicks } = inputs;
  const [key] = row;
  const item = question.items[key]!;
  const wording = names.item(key);
  const twoSided = picturesOf(item.card, useContext(ArtContext)).length > 1;
  const [side, setSide] = useState(0);

  useLayoutEffect(() => {
    // When the piles are mounted or shown again, this runs before their ref is set. The look is stale by then.
    if (elements.get("piles")) show(elements, key, hasArt);
    else store.attend({ looked: undefined });
  }, [store, elements, key, hasArt, plan]);
  useEffect(() => {
    const look = elements.get("look");
    if (!look) return undefined;
    const pointerdown = (event: Event): void => {
      // A tap on its own card closes it too, but as a click, which would otherwise open it again.
      const path = event.composedPath();
      if (!path.includes(look) && !path.includes(elements.row(key)!)) store.attend({ looked: undefined });
    };
    return listen(look.ownerDocument, { pointerdown }, { capture: true });
  }, [store, elements, key]);

  const cue = wording.cue && (plan.shape !== "row" || !wording.text) && wording.cue;
  return (
    <div
      ref={elements.ref("look")}
      className="mpk-look"
      role="dialog"
      aria-label={names.row(row)}
      tabIndex={-1}
    >
      <div className="mpk-look-body">
        <CardFace
          item={item}
          wording={{ ...wording, cue: undefined }}
          zone={question.zones[pile]!}
          form="wide"
          count={row.length}
          side={side}
          withArt
        />
        {cue && (
          <div className="mpk-text" data-cue="">
            <Cue cue={cue} />
          </div>
        )}
      </div>
      <div className="mpk-look-buttons" data-across={across ? "" : undefined}>
        <RowButtons
          which="all"
          row={row}
          pile={pile}
          rows={Math.min(rows.length, 3)}
          first={index === 0}
          last={index === rows.length - 1}
          frozen={frozen}
          press={press}
          tabIndex={0}
        />
        {twoSided && (
          <Button control="turn" subject={key} onPress={() => setSide(1 - side)}>
            {labels.turnOver}
          </Button>
        )}
        <Button
          control="close"
          label={labels.close}
          onPress={(click) => {
            clicks.bared(click);
            closeLook(inputs);
          }}
        />
      </div>
    </div>
  );
}
