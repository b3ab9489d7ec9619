import { flushSync } from "react-dom";
import { MARKUP } from "../support/markup.ts";
import type { Scene } from "./Client.tsx";
import { sight, type Sight } from "./sight.ts";

export interface Moment extends Sight {
  /** What the player had just done. */
  after: string;
}

/** Presses the first such button that is on offer, and says whether there was one. */
function press(selector: string): boolean {
  const button = document.querySelector<HTMLElement>(`${selector}:is([data-arming], :not([aria-disabled]))`);
  if (button) flushSync(() => button.click());
  return button !== null;
}

/** Passes through every split of a short pile between two bins, and uses each thing that changes the footer. */
function* play(): Generator<string> {
  yield "the start";
  const zones = [...document.querySelectorAll<HTMLElement>("[data-pile]")].map(
    ({ dataset }) => dataset["pile"],
  );
  for (let sent = 0; zones.length > 1 && sent < 7; sent++) {
    const bin = 1 + (sent % (zones.length - 1));
    if (press(`[data-pile="${zones[0]}"] ${MARKUP.sendButton(bin)}`)) yield `${sent + 1} sent`;
  }
  if (zones.length > 2 && press(`[data-zone="${zones.at(-1)}"] [data-control="moveAll"]`)) yield "Move all";
  if (zones.length === 1 && press('[data-control="down"]')) yield "a step down";
  if (press('[data-control="grip"]')) yield "picking a card up";
  press('[data-control="cancel"]');
  if (press('[data-control="pickInOrder"]') && press('[data-control="grip"]')) yield "a pick";
  press('[data-control="pickInOrder"][aria-pressed="true"]');
  if (press('[data-control="group"]')) yield "Group alike";
  if (press('[data-control="confirm"]')) yield "Confirm";
}

/** Returns once the browser has drawn a frame, and so told the prompt of any change of size. */
const nextFrame = (): Promise<unknown> =>
  new Promise((done) => requestAnimationFrame(() => setTimeout(done)));

/** Shows a scene, plays it through, and tells what could be seen at each moment. */
export async function survey(scene: Scene): Promise<Moment[]> {
  window.host.start(scene);
  await nextFrame();
  const moments: Moment[] = [];
  for (const after of play()) {
    // The sign of a pile that goes on is measured in the next frame, and drawn by the one after it.
    if (document.querySelector(MARKUP.scrollingBin)) await nextFrame().then(nextFrame);
    moments.push({ after, ...sight() });
  }
  return moments;
}
