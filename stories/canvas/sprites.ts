import type { Card, Decision } from "mtg-prompt-kit/headless";
import { nameOf } from "../scenery/cards.ts";

export const WIDTH = 420;
export const HEIGHT = 566;

/** Something to draw. One with `press` can also be tapped, and reached by Tab. */
export interface Sprite {
  key: string;
  kind: "bin" | "card" | "button";
  box: [x: number, y: number, width: number, height: number];
  name: string;
  /** What a button shows, if that is not its name. */
  text?: string;
  card?: Card;
  press?: (() => void) | undefined;
}

const ZONES: Record<string, string> = { libraryTop: "Top of library", graveyard: "Graveyard" };

/** Lays out a surveil of up to three cards, and gives each sprite its command. */
export function spritesOf(decision: Decision): Sprite[] {
  const { piles, move } = decision;
  const open = decision.status === "open";
  const nameZone = (pile: number): string => ZONES[piles[pile]!.zone] ?? piles[pile]!.zone;

  const bins = piles.flatMap(({ items }, pile): Sprite[] => {
    const top = 10 + pile * 248;
    const other = (pile + 1) % piles.length;
    const cards = items.flatMap(({ id, card }, index): Sprite[] => {
      const left = 20 + index * 130;
      const face: Sprite = {
        key: `card ${id}`,
        kind: "card",
        box: [left, top + 32, 120, 168],
        name: `Move ${nameOf(card)} to ${nameZone(other)}`,
        card,
        press: open ? () => move(id, { pile: other, index: piles[other]!.items.length }) : undefined,
      };
      const earlier: Sprite = {
        key: `earlier ${id}`,
        kind: "button",
        box: [left, top + 204, 120, 30],
        name: `Move ${nameOf(card)} earlier`,
        text: "Earlier",
        press: open && index > 0 ? () => move(id, { pile, index: index - 1 }) : undefined,
      };
      return items.length > 1 ? [face, earlier] : [face];
    });
    return [{ key: `bin ${pile}`, kind: "bin", box: [10, top, 400, 240], name: nameZone(pile) }, ...cards];
  });

  return [
    ...bins,
    {
      key: "undo",
      kind: "button",
      box: [10, 510, 90, 46],
      name: "Undo",
      press: decision.canUndo ? decision.undo : undefined,
    },
    // A closed socket throws nothing, so without this a lost answer would leave the player stuck.
    {
      key: "again",
      kind: "button",
      box: [110, 510, 140, 46],
      name: "Answer again",
      press: decision.status === "sent" ? decision.answerAgain : undefined,
    },
    {
      key: "confirm",
      kind: "button",
      box: [260, 510, 150, 46],
      name: open ? "Confirm" : "Answer sent",
      press: open ? decision.confirm : undefined,
    },
  ];
}

export function spriteAt(sprites: Sprite[], x: number, y: number): Sprite | undefined {
  return sprites.findLast(
    ({ box: [left, top, width, height] }) => x >= left && x < left + width && y >= top && y < top + height,
  );
}
