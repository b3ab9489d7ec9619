import assert from "node:assert/strict";
import { click, drag, hover, row, settle } from "./gestures.ts";
import { unmetered, type Meter } from "./meter.ts";
import type { Tab } from "./tab.ts";

/** A key or a button, and what must hold after it: the answer, or an element on the page. */
type Play = { name: string } & ({ key: string } | { button: string }) &
  ({ answer: string[][] } | { shows: string });

const control = (name: string, id?: string): string => `${id ? row(id) : ""} [data-control="${name}"]`;

async function playAll(tab: Tab, meter: Meter, plays: Play[]): Promise<void> {
  for (const play of plays) {
    if ("button" in play) await hover(tab, play.button);
    await meter(play.name, async () => {
      await ("key" in play ? tab.page.keyboard.press(play.key) : click(tab));
      await settle(tab);
    });
    if ("shows" in play) assert(await tab.ask("has", play.shows), `${play.name}: no ${play.shows}`);
    else assert.deepEqual((await tab.ask("heard")).changed, play.answer, `${play.name}: a wrong answer`);
  }
}

async function confirm(tab: Tab, meter: Meter, name: string, answer: string[][]): Promise<void> {
  await playAll(tab, meter, [{ name, button: control("confirm"), shows: '[data-notice="sent"]' }]);
  assert.deepEqual((await tab.ask("heard")).submitted, answer);
}

/** Keys and buttons on a trigger prompt whose items stand in the order of `ids`, ending in Confirm. */
export async function playTriggers(tab: Tab, meter: Meter, ids: string[]): Promise<void> {
  const [a, b, c, ...rest] = ids as [string, string, string, ...string[]];
  const swapped = [[b, a, c, ...rest]];
  await tab.ask("focus", control("grip", a));
  await playAll(tab, meter, [
    { name: "Key: focus the next row", key: "ArrowDown", shows: `${control("grip", b)}:focus` },
    { name: "Key: pick up", key: "Space", shows: `${row(b)}[data-held]` },
    { name: "Key: move up", key: "ArrowUp", answer: swapped },
    { name: "Key: put down", key: "Space", shows: `${row(b)}:not([data-held])` },
    { name: "Key: move last", key: "Shift+End", answer: [[a, c, ...rest, b]] },
    { name: "Key: undo", key: "Control+z", answer: swapped },
    { name: "Button: Group alike", button: control("group"), shows: "[data-group]" },
    { name: "Button: Reset", button: control("reset"), answer: [ids] },
    { name: "Button: move down", button: control("down", a), answer: swapped },
    { name: "Button: move last", button: control("last", b), answer: [[a, c, ...rest, b]] },
    { name: "Button: Undo", button: control("undo"), answer: swapped },
  ]);
  await confirm(tab, meter, "Button: Confirm", swapped);
}

/** Keys and buttons on a scry whose cards are all on top, ending in Confirm. */
export async function playScry(tab: Tab, meter: Meter, ids: string[]): Promise<void> {
  const [a, b, ...rest] = ids as [string, string, ...string[]];
  const split = [rest, [a, b]];
  const moveAll = `.mpk-pile:has([data-pile="libraryBottom"]) ${control("moveAll")}`;
  await tab.ask("focus", control("grip", a));
  await playAll(tab, meter, [
    { name: "Scry, key: send to a bin", key: "2", answer: [[b, ...rest], [a]] },
    { name: "Scry, button: send to a bin", button: control("send", b), answer: split },
    { name: "Scry, button: Move all", button: moveAll, answer: [[], [a, b, ...rest]] },
    { name: "Scry, button: Undo of Move all", button: control("undo"), answer: split },
  ]);
  await confirm(tab, meter, "Scry, button: Confirm", split);
}

/** Drags the first card of a scry to the other bin, and takes the move back. */
export async function dragAcrossBins(tab: Tab, meter: Meter, ids: string[]): Promise<void> {
  const from = await hover(tab, row(ids[0]));
  const { x } = await tab.point('[data-pile="libraryBottom"]');
  await meter("Scry: drag across bins", () => drag(tab, unmetered, { from, to: { x, y: from.y + 100 } }));
  assert.deepEqual((await tab.ask("heard")).changed, [ids.slice(1), ids.slice(0, 1)]);
  await playAll(tab, unmetered, [{ name: "Undo", button: control("undo"), answer: [ids, []] }]);
}
