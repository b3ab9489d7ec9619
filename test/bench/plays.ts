// Every input that a player has, with what must hold after it.
import assert from "node:assert/strict";
import { click, control, hover, hoverRowButton, row, settle } from "./gestures.ts";
import type { Meter } from "./meter.ts";
import { onWire, type Scene } from "./scenes.ts";
import type { Tab } from "./tab.ts";

/** A key, a click, or a click on a row's button; and then the piles, or an element on the page. */
type Play = {
  name: string;
  piles?: string[][];
  /** While picking in order, the answer is ahead of the screen. */
  answer?: string[][];
  shows?: string;
} & ({ key: string } | { at: string } | { button: string; of: string });

export interface Stage {
  tab: Tab;
  meter: Meter;
  scene: Scene;
}

export async function assertPiles(
  { tab, scene }: Stage,
  name: string,
  piles?: string[][],
  answer?: string[][],
): Promise<void> {
  const shown = await tab.ask("shown");
  assert.deepEqual(shown, piles ?? shown, `${name}: a wrong order on screen`);
  assert.deepEqual(
    await tab.ask("changed"),
    onWire(scene, answer ?? shown),
    `${name}: the answer is not what is shown`,
  );
}

async function playAll(stage: Stage, plays: Play[]): Promise<void> {
  const { tab, meter } = stage;
  for (const play of plays) {
    if ("at" in play) await hover(tab, play.at);
    if ("of" in play) await hoverRowButton(tab, play.of, play.button);
    await meter(play.name, async () => {
      await ("key" in play ? tab.page.keyboard.press(play.key) : click(tab));
      await settle(tab);
    });
    if (play.shows) assert(await tab.ask("has", play.shows), `${play.name}: no ${play.shows}`);
    await assertPiles(stage, play.name, play.piles, play.answer);
  }
}

async function confirm(stage: Stage, name: string, piles: string[][]): Promise<void> {
  await playAll(stage, [{ name, at: control("confirm"), shows: '[data-notice="sent"]', piles }]);
  assert.deepEqual(await stage.tab.ask("submitted"), onWire(stage.scene, piles));
}

/** Keys and buttons on a reorder in which one item has been dragged, ending in Confirm. */
export async function playReorder(stage: Stage, ids: string[]): Promise<void> {
  const [a, b, c, ...rest] = ids as [string, string, string, ...string[]];
  const swapped = [[b, a, c, ...rest]];
  const sunk = [[a, c, ...rest, b]];
  const [next, back] = (await stage.tab.ask("has", "[data-across]")) ? ["Right", "Left"] : ["Down", "Up"];
  await playAll(stage, [{ name: "Drag: undo", at: control("undo"), piles: [ids] }]);
  await stage.tab.ask("focus", control("grip", row(a)));
  await playAll(stage, [
    { name: "Key: focus the next item", key: `Arrow${next}`, shows: `${control("grip", row(b))}:focus` },
    { name: "Key: pick up", key: "Space", shows: `${row(b)}[data-held]` },
    { name: "Key: move up", key: `Arrow${back}`, piles: swapped },
    { name: "Key: put down", key: "Space", shows: `${row(b)}:not([data-held])` },
    { name: "Key: move last", key: "Shift+End", piles: sunk },
    { name: "Key: undo", key: "Control+z", piles: swapped },
    { name: "Look: open", at: row(a), shows: ".mpk-look", piles: swapped },
    { name: "Look: close", key: "Escape", shows: ".mpk-root:not(:has(.mpk-look))", piles: swapped },
  ]);
  // A short pile offers neither of these.
  if (await stage.tab.ask("has", control("pickInOrder"))) {
    const picked = [[c, b, a, ...rest]];
    await playAll(stage, [
      { name: "Pick in order: start", at: control("pickInOrder"), shows: "[data-picking]" },
      { name: "Pick in order: pick", at: row(c), piles: swapped, answer: picked },
      { name: "Pick in order: take it back", at: row(c), piles: swapped },
      { name: "Pick in order: pick again", at: row(c), piles: swapped, answer: picked },
      { name: "Pick in order: stop", at: control("pickInOrder"), piles: picked },
    ]);
  }
  if (await stage.tab.ask("has", control("group"))) {
    await playAll(stage, [
      { name: "Button: Group alike", at: control("group"), shows: "[data-group]" },
      { name: "Take one", button: "takeOne", of: "[data-group]", shows: "[data-held]" },
      { name: "Take one: put it down", key: "Space", shows: ".mpk-root:not([data-holding])" },
    ]);
  }
  await playAll(stage, [
    { name: "Button: Reset", at: control("reset"), piles: [ids] },
    { name: "Button: move down", button: "down", of: row(a), piles: swapped },
    { name: "Button: move last", button: "last", of: row(b), piles: sunk },
    { name: "Button: Undo", at: control("undo"), piles: swapped },
  ]);
  await confirm(stage, "Button: Confirm", swapped);
}

/** Keys and buttons on a scry whose first card has gone to the bottom, ending in Confirm. */
export async function playScry(stage: Stage, ids: string[]): Promise<void> {
  const [a, b, c, ...rest] = ids as [string, string, string, ...string[]];
  const two = [
    [c, ...rest],
    [a, b],
  ];
  const three = [rest, [a, b, c]];
  const moveAll = control("moveAll", '[data-zone="libraryBottom"]');
  await stage.tab.ask("focus", control("grip", row(b)));
  await playAll(stage, [
    { name: "Scry, key: send to a bin", key: "2", piles: two },
    { name: "Scry, button: Move all", at: moveAll, piles: [[], ids] },
    { name: "Scry, button: Undo of Move all", at: control("undo"), piles: two },
    { name: "Scry, button: send to a bin", button: "send", of: row(c), piles: three },
  ]);
  await confirm(stage, "Scry, button: Confirm", three);
}

/** A surveil by its send buttons alone, so that the cards leave holes and come back to them. */
export async function playSurveil(stage: Stage, ids: string[]): Promise<void> {
  const [a, b, ...rest] = ids as [string, string, ...string[]];
  const both = [rest, [a, b]];
  await playAll(stage, [
    { name: "Surveil, button: send", button: "send", of: row(a), piles: [[b, ...rest], [a]] },
    { name: "Surveil, button: send another", button: "send", of: row(b), piles: both },
    { name: "Surveil, button: send back", button: "send", of: row(a), piles: [[a, ...rest], [b]] },
    { name: "Surveil, button: Undo", at: control("undo"), piles: both },
  ]);
  await confirm(stage, "Surveil, button: Confirm", both);
}

/** A dig whose first card has gone to the hand, which takes two. Reaching or leaving that limit changes every send button. */
export async function playDig(stage: Stage, ids: string[]): Promise<void> {
  const [a, b, c, ...rest] = ids as [string, string, string, ...string[]];
  const one = [[b, c, ...rest], [a]];
  const full = [
    [c, ...rest],
    [a, b],
  ];
  await playAll(stage, [{ name: "Dig, button: fill a bin", button: "send", of: row(b), piles: full }]);
  await stage.tab.ask("focus", control("grip", row(c)));
  await playAll(stage, [
    { name: "Dig, key: send to a full bin", key: "2", piles: full },
    { name: "Dig, button: Undo", at: control("undo"), piles: one },
  ]);
  await confirm(stage, "Dig, button: Confirm", one);
}
