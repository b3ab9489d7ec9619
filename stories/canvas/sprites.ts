import type { Card, Decision } from "mtg-prompt-kit/headless";
import { nameOf } from "../scenery/cards.ts";
import { choiceIn, placeIn, type Box, type Layout } from "./layout.ts";

/** Something to draw. */
export interface Sprite {
  /** Stays the same when the sprite moves, so that it keeps the keyboard's focus. */
  key: string;
  /** How it is drawn. */
  kind: "bin" | "card" | "button" | "notice";
  /** Where it is drawn. */
  box: Box;
  /** What a screen reader says. */
  name: string;
  /** What a button shows, if that is not its name. */
  text?: string;
  /** The card whose picture it shows. */
  card?: Card;
  /** What a tap or Enter does. A button without it is disabled. */
  press?: (() => void) | undefined;
}

const ZONE_NAMES: Record<string, string> = {
  libraryTop: "Top of library",
  graveyard: "Graveyard",
  order: "First to last",
};

const nameZone = (zone: string): string => ZONE_NAMES[zone] ?? zone;

function button(name: string, box: Box, isEnabled: boolean, press: () => void): Sprite {
  return { key: name, kind: "button", box, name, press: isEnabled ? press : undefined };
}

/** A bin and its cards. A tap on a card sends it to the other bin, if there is one. */
function binSprites({ piles, move, status }: Decision, pile: number, box: Box): Sprite[] {
  const { zone, items } = piles[pile]!;
  const isOpen = status === "open";
  const otherPile = 1 - pile;
  const other = piles[otherPile];
  const sprites: Sprite[] = [{ key: zone, kind: "bin", box, name: nameZone(zone) }];

  for (const [index, { id, card }] of items.entries()) {
    const place = placeIn(box, index);
    const face: Sprite = { key: `card ${id}`, kind: "card", box: place.face, name: nameOf(card), card };
    if (other && isOpen) {
      face.name = `Move ${nameOf(card)} to ${nameZone(other.zone)}`;
      face.press = () => move(id, { pile: otherPile, index: other.items.length });
    }
    sprites.push(face);

    if (items.length > 1) {
      const step = (): void => move(id, { pile, index: index - 1 });
      const earlier = button(`Move ${nameOf(card)} earlier`, place.button, isOpen && index > 0, step);
      sprites.push({ ...earlier, key: `earlier ${id}`, text: "Earlier" });
    }
  }
  return sprites;
}

/** Only the player can tell where these cards go. Confirm waits for the answer. */
function questionSprites({ chooseDestination }: Decision, box: Box): Sprite[] {
  return [
    { key: "question", kind: "bin", box, name: "Where do these cards go?" },
    button("Top of library", choiceIn(box, 0), true, () => chooseDestination(true)),
    button("Somewhere else", choiceIn(box, 1), true, () => chooseDestination(false)),
  ];
}

function alwaysSprite({ always, setAlways, status }: Decision, box: Box): Sprite {
  const name = `Always use this order: ${always ? "on" : "off"}`;
  return { ...button(name, choiceIn(box, 0), status === "open", () => setAlways(!always)), key: "always" };
}

function noticeOf({ objection, failure, countdown }: Decision): string {
  if (objection) return objection;
  if (failure) return `Not accepted: ${failure.message}`;
  if (countdown !== undefined) return "This order is about to be sent.";
  return "";
}

function footerSprites(decision: Decision, { notice, buttons: [left, middle, right] }: Layout): Sprite[] {
  const isSent = decision.status === "sent";
  const stop = button("Stop", middle, true, decision.stop);
  // A closed socket throws nothing, so without this button a lost answer would leave the player stuck.
  const answerAgain = button("Answer again", middle, isSent, decision.answerAgain);
  const confirm = button(isSent ? "Answer sent" : "Confirm", right, decision.canConfirm, decision.confirm);
  return [
    { key: "notice", kind: "notice", box: notice, name: noticeOf(decision) },
    button("Undo", left, decision.canUndo, decision.undo),
    decision.countdown === undefined ? answerAgain : stop,
    { ...confirm, key: "confirm" },
  ];
}

/** Lays out a surveil or a reorder of up to three cards. `remembers` says that the prompt has triggers and a `memory`. */
export function spritesOf(decision: Decision, layout: Layout, remembers: boolean): Sprite[] {
  const sprites = decision.piles.flatMap((_, pile) => binSprites(decision, pile, layout.bins[pile]!));
  if (decision.destination === "ask") sprites.push(...questionSprites(decision, layout.bins[1]));
  if (remembers) sprites.push(alwaysSprite(decision, layout.bins[1]));
  return [...sprites, ...footerSprites(decision, layout)];
}
