import { useEffect, useRef, useState, type ReactNode } from "react";
import { useBoard, useBoardState } from "../board/board.ts";
import { closeLook } from "../board/commands.ts";
import {
  closest,
  controlElement,
  faceElement,
  listenAround,
  rowElement,
  showOnTop,
  windowOf,
} from "../board/dom.ts";
import { CARD_RATIO, picturesOf } from "../card/art.ts";
import { CardFace } from "../card/CardFace.tsx";
import { drawCue } from "../card/RulesText.tsx";
import { useLayoutEffect } from "../decision/hooks.ts";
import { useDragSource } from "../drag/DragArea.tsx";
import { nearestIn, sidesOf, type Box } from "../layout/places.ts";
import { locate, ranksIn } from "../model/piles.ts";
import { Button } from "./Button.tsx";
import { cueOf } from "./Row.tsx";
import { RowButtons } from "./RowButtons.tsx";

const MARGIN = 4;
/** In rem: the widths that a look is tried at, with text alone and with the host's art; and the least of each that serves. */
const WIDTHS = { text: [21, 30, 44], art: [38, 46] };
const LEAST = { width: 17, height: 9, art: 9.25, artOfCard: 7.5 };
/** A card this many rem wide is read where it lies, so its look opens over it. */
const LARGE = 11;

/** A way to lay a look out: its most width in rem, and whether its text is under its picture. */
interface Try {
  widest: number;
  isStacked: boolean;
}

const inset = ({ left, top, width, height }: Box): Box => ({
  left: left + MARGIN,
  top: top + MARGIN,
  width: width - 2 * MARGIN,
  height: height - 2 * MARGIN,
});

/** Where a look may go, best first: clear of its card's line, so that the next card can be tapped; clear of Confirm; anywhere. */
function regionsFor(bins: HTMLElement, row: HTMLElement, card: DOMRect, rem: number): Box[] {
  const { clientWidth: width, clientHeight: height } = bins.ownerDocument.documentElement;
  const root = closest(bins, ".mpk-root");
  const screen = { left: 0, top: 0, width, height };
  const confirm = controlElement(root, "confirm")?.getBoundingClientRect();
  const floor = confirm && confirm.top > card.top ? confirm.top : height;
  const above = { ...screen, height: Math.min(height, floor) };
  const [below = screen] = sidesOf(root?.getBoundingClientRect() ?? screen, screen);
  const { left, width: lineWidth } = (row.parentElement ?? row).getBoundingClientRect();
  const line = { left, width: lineWidth, top: card.top, height: card.height };
  const isLarge = card.width >= LARGE * rem && card.height > card.width && above.height > 26 * rem;
  return [...(isLarge ? [] : sidesOf(line, above)), above, below, screen]
    .map(inset)
    .filter(
      (region, at, { length }) =>
        at === length - 1 || (region.width >= LEAST.width * rem && region.height >= LEAST.height * rem),
    );
}

/** Puts the look in the first region that shows the whole card. Returns the width of its art. */
function putOnScreen(look: HTMLElement, bins: HTMLElement, row: HTMLElement, rem: number): number {
  const face = faceElement(row) ?? row;
  const card = face.getBoundingClientRect();
  // CSS zoom, unlike a transform, does reach the top layer.
  const zoom = look.currentCSSZoom ?? 1;
  const isTheirs = look.querySelector(".mpk-host") !== null;
  const hasArt = isTheirs || look.querySelector(".mpk-picture > img") !== null;
  const isCard = face.dataset["shape"] === "card";
  const leastArt = isCard ? Math.max(face.offsetWidth, LEAST.artOfCard * rem) : LEAST.art * rem;
  let art = 0;

  function setArt(width: number, height: number): void {
    art = Math.floor(Math.min(width, height * CARD_RATIO));
    look.style.setProperty("--_art", `${art}px`);
  }

  function fits(region: Box, { widest, isStacked }: Try): boolean {
    const [width, height] = [
      Math.min(region.width / zoom, (isTheirs ? 21 : widest) * rem),
      region.height / zoom,
    ];
    Object.assign(look.style, { width: `${width}px`, maxHeight: `${height}px` });
    look.toggleAttribute("data-stacked", isStacked);
    const frame = 1.25 * rem;
    const others = [
      ...look.querySelectorAll<HTMLElement>(`.mpk-look-buttons, .mpk-cue${isStacked ? ", .mpk-card" : ""}`),
    ];
    setArt(
      (width - frame) * (isTheirs ? 1 : isStacked ? 0.7 : 0.52),
      others.reduce((left, box) => left - box.offsetHeight - 4, height - frame),
    );
    const isCut = [...look.querySelectorAll(".mpk-print, .mpk-look-body")].some(
      (box) => box.scrollHeight > box.clientHeight + 1,
    );
    return !isCut && (!hasArt || art >= (isStacked ? 1.3 : 1) * leastArt);
  }

  // On an upright phone, text reads better under a picture than in a column beside it.
  const triesIn = ({ width }: Box): Try[] => [
    ...(hasArt && !isTheirs && width < 26 * rem ? [{ widest: 26, isStacked: true }] : []),
    ...WIDTHS[hasArt ? "art" : "text"].map((widest) => ({ widest, isStacked: false })),
  ];

  showOnTop(look);
  const regions = regionsFor(bins, row, card, rem);
  const region = regions.find((each) => triesIn(each).some((way) => fits(each, way))) ?? regions.at(-1);
  const { left, top } = nearestIn(region ?? card, card, look.getBoundingClientRect());
  Object.assign(look.style, { left: `${left / zoom}px`, top: `${top / zoom}px` });
  return art;
}

function isOutOfView(row: HTMLElement): boolean {
  const { top, bottom } = row.getBoundingClientRect();
  const view = closest(row, ".mpk-scroller")?.getBoundingClientRect();
  return bottom < Math.max(view?.top ?? 0, 0) || top > Math.min(view?.bottom ?? 0, windowOf(row).innerHeight);
}

/** All of one card, with all its buttons. It is not modal: a tap elsewhere closes it, and counts. */
export function Look({ lookedKey: key }: { lookedKey: number }): ReactNode {
  const board = useBoard();
  const { table, strings, question, plan, room, art, isReadOnly, binsElement } = useBoardState(
    (state) => state,
  );
  const ref = useRef<HTMLDivElement>(null);
  const source = useDragSource("look");
  const [side, setSide] = useState(0);
  const [width, setWidth] = useState<number>();
  const [failures, setFailures] = useState(0);
  const at = locate(table.piles, key);
  const isThere = at !== undefined;

  useLayoutEffect(() => {
    const row = rowElement(binsElement, key);
    if (!ref.current || !binsElement || !row || (room && isOutOfView(row)))
      board.set({ lookedKey: undefined });
    else if (room) setWidth(putOnScreen(ref.current, binsElement, row, room.rem));
  }, [board, binsElement, key, room, isThere, failures]);

  useEffect(() => {
    const [look, row] = [ref.current, rowElement(binsElement, key)];
    if (!look || !row) return undefined;
    const close = (): void => board.set({ lookedKey: undefined });
    const { top, left } = row.getBoundingClientRect();
    return listenAround(look, {
      pointerdown(event) {
        // A tap on its own card closes it too, but as a click, which would otherwise open it again.
        const path = event.composedPath();
        if (!path.includes(look) && !path.includes(row)) close();
      },
      scroll() {
        const now = row.getBoundingClientRect();
        if (Math.hypot(now.top - top, now.left - left) > MARGIN) close();
      },
    });
  }, [board, binsElement, key, table, plan]);

  const item = question.items[key];
  const bin = plan.bins[at?.pile ?? -1];
  if (!at || !item || !bin) return null;
  const { row, pile, index } = at;
  const { labels, names } = strings;
  const itemText = names.item(key);
  const cue = (bin.form !== "list" || !itemText.text) && cueOf(itemText, row);
  const rows = table.piles[pile] ?? [];
  const rank = rows.length > 1 && !table.picks ? ranksIn(rows)(key) : undefined;
  return (
    <div
      ref={ref}
      className="mpk-look"
      data-part="look"
      data-rank-now={rank && labels.rank(...rank)}
      data-turned={side ? "" : undefined}
      data-across={bin.grid && bin.grid.columns > 1 ? "" : undefined}
      onErrorCapture={() => side === 0 && setFailures(failures + 1)}
      role="dialog"
      aria-label={names.row(row)}
      tabIndex={-1}
    >
      <div className="mpk-look-body">
        <CardFace
          {...{ item, art, width, side, labels }}
          zone={question.zones[pile] ?? ""}
          card={itemText.card}
          shape="card"
          badge={row.length > 1 ? labels.times(row.length) : itemText.cue && itemText.mark}
        />
        {cue && drawCue(cue)}
      </div>
      <div className="mpk-look-buttons" data-part="buttons" {...source}>
        <RowButtons
          {...{ row, pile, bin, strings, isReadOnly }}
          where="look"
          pileSize={Math.min(rows.length, 3)}
          isFirst={index === 0}
          isLast={index === rows.length - 1}
          isPicking={table.picks !== undefined}
          tabIndex={0}
        />
        {picturesOf(item.card, art).length > 1 && (
          <Button control="turn" onPress={() => setSide(1 - side)}>
            {labels.turnOver}
          </Button>
        )}
        <Button control="close" label={labels.close} onPress={() => closeLook(board)} />
      </div>
    </div>
  );
}
