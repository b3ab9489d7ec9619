import type { Envelope, Reply } from "mtg-prompt-kit";
import { MARKUP } from "../support/markup.ts";
import type { Point } from "../support/pointers.ts";
import { places, type Places } from "./places.ts";

export interface Spot extends Point {
  name: string;
}

/** A card, or a group. */
export interface Row {
  ids: string[];
  rank: string;
  isPicked: boolean;
}

/** What the monkey sees between two actions. */
export interface View {
  piles: string[][];
  /** Whether the items are drawn as cards, tiles or rows. */
  shape: string;
  /** Ids of items that take no room, and are not in a folded group. */
  unseen: string[];
  /** The rows of each pile, as they lie on the screen. */
  rows: Row[][];
  places: Places;
  /** The part of the screen in which each pile shows. */
  pileViews: { top: number; bottom: number }[];
  /** How many dragged cards, gaps and slid rows there are. */
  leftovers: number;
  /** What a screen reader was told last. */
  spoken: string;
  holding: boolean;
  picking: boolean;
  /** Whether a look is open, and all of it is on the screen. */
  look: "none" | "whole" | "cut";
  /** Where Confirm is in the prompt. */
  confirm: Point;
  pending: Reply<unknown, Envelope>;
  replies: Reply<unknown, Envelope>[];
  /** Places that a pointer can reach now. A face is reached clear of its buttons. */
  faces: Spot[];
  groups: Spot[];
  bins: Spot[];
  buttons: Spot[];
  lookButtons: Spot[];
}

export async function view(): Promise<View> {
  // A new size of screen reaches the prompt in the next frame, which draws it anew in the one after.
  const size = `${innerWidth} ${innerHeight}`;
  if (document.body.dataset["size"] !== size)
    for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
  document.body.dataset["size"] = size;
  await new Promise((done) => setTimeout(done));

  const all = (selector: string, root: ParentNode = document): HTMLElement[] => [
    ...root.querySelectorAll<HTMLElement>(selector),
  ];
  const reachable = (selector: string): Spot[] =>
    all(selector).flatMap((element) => {
      const { left, top, width, height } = element.getBoundingClientRect();
      const [x, y] = [Math.round(left + width / 2), Math.round(top + Math.min(height / 2, 24))];
      const name = element.ariaLabel ?? element.textContent.slice(0, 30);
      return element.contains(document.elementFromPoint(x, y)) ? [{ x, y, name }] : [];
    });
  const idsIn = (root: ParentNode): string[] =>
    all("[data-item-id]", root).map(({ dataset }) => dataset["itemId"]!);
  const boxOf = (selector: string): DOMRect | undefined => all(selector)[0]?.getBoundingClientRect();
  const [root, confirm, open] = ["[data-prompt]", '[data-control="confirm"]', '[role="dialog"]'].map(boxOf);

  function describeLook(): View["look"] {
    if (!open) return "none";
    const isCut = open.top < 0 || open.left < 0 || open.bottom > innerHeight || open.right > innerWidth;
    return isCut ? "cut" : "whole";
  }

  return {
    piles: all("[data-pile]").map(idsIn),
    shape: all(`[${MARKUP.shapeAttribute}]`)[0]!.getAttribute(MARKUP.shapeAttribute)!,
    unseen: all("[data-item-id]")
      .filter((item) => item.offsetHeight === 0 && !item.closest("[data-group] [hidden]"))
      .map(({ dataset }) => dataset["itemId"]!),
    rows: all("[data-pile]").map((pile) =>
      all(":scope > li:is([data-item-id], [data-group])", pile).map((row) => ({
        ids: row.dataset["itemId"] ? [row.dataset["itemId"]] : idsIn(row),
        rank: row.querySelector("button")!.textContent,
        isPicked: row.hasAttribute("data-picked"),
      })),
    ),
    places: places(),
    pileViews: all(MARKUP.scroller).map((scroller) => {
      const { top, bottom } = scroller.getBoundingClientRect();
      return { top, bottom };
    }),
    leftovers: all([MARKUP.ghostLayer, MARKUP.gap, MARKUP.swapped, MARKUP.slidRow].join()).filter((element) =>
      element.checkVisibility(),
    ).length,
    spoken: all('[data-prompt] [role="status"]')[0]!.textContent,
    holding: all("[data-held]").length > 0,
    picking: all('[aria-pressed="true"]').length > 0,
    look: describeLook(),
    confirm: { x: Math.round(confirm!.x - root!.x), y: Math.round(confirm!.y - root!.y) },
    pending: window.host.pending!,
    replies: window.host.replies,
    faces: reachable(`[data-pile] > li > ${MARKUP.face}`),
    groups: reachable(`[data-group] > ${MARKUP.face}`),
    bins: reachable(":has(> [data-pile])"),
    buttons: reachable("[data-prompt] button:not([aria-disabled])"),
    lookButtons: reachable('[role="dialog"] button:not([aria-disabled])'),
  };
}
