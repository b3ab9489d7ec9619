import { dequal } from "dequal";
import { useLayoutEffect, type ComponentType, type ReactNode } from "react";
import { flushSync } from "react-dom";
import { createRoot } from "react-dom/client";
import type { Commands } from "../../../src/decision/commands.ts";
import { ARMING_MS } from "../../../src/board/arming.ts";
import type { Contender, Host } from "../contenders.ts";
import type { Point } from "../mouse.ts";
import { dealPrompt, entriesOf, idsOf } from "../prompts.ts";
import type { Scene } from "../scenes.ts";
import { catalogueOf } from "../scryfall.ts";
import { afterPaint, armed, settle, timeInputs } from "./frames.ts";
import { readGeometry, readLook, type Geometry } from "./geometry.ts";
import { load } from "./load.ts";
import { paintCards } from "./pictures.ts";
import { answered, forget, heard, shownPiles, shownWords, told, type ShownProps } from "./shown.ts";

const root = createRoot(document.querySelector("#root")!);
let Shown: ComponentType<ShownProps>;
let props: ShownProps;
/** When the prompt on screen was first painted. */
let shownAt: number | undefined;

function Page({ onCommit }: { onCommit: () => void }): ReactNode {
  useLayoutEffect(onCommit);
  return <Shown {...props} />;
}

function find(selector: string): HTMLElement {
  const element = document.querySelector<HTMLElement>(selector);
  if (!element) throw new Error(`The page has no ${selector}`);
  return element;
}

function scroller(): HTMLElement {
  return find("[data-pile]").parentElement!;
}

/** The middle of an element or, where buttons of its own lie over that, the nearest point to their left. */
function spot(selector: string): Point {
  const element = find(selector);
  const { left, top, width, height } = element.getBoundingClientRect();
  const y = Math.round(top + height / 2);
  for (let x = Math.round(left + width / 2); x > left; x -= 8) {
    const hit = document.elementFromPoint(x, y);
    if (hit === element || (element.contains(hit) && !hit!.closest("button"))) return { x, y };
  }
  throw new Error(`A pointer cannot reach ${selector}`);
}

/** What the runner can ask of a page. */
const bench = {
  /** Downloads, parses and runs the scripts, which no measurement includes. */
  async load(who: Contender | Host): Promise<void> {
    Shown = await load(who);
  },
  /** Makes the prompt for the next render, and gives its ids. */
  async deal(scene: Scene, geometry?: Geometry | null): Promise<string[]> {
    const prompt = dealPrompt(scene);
    // A host keeps its pictures and its catalogue when it gets the same prompt again.
    if (shownAt !== undefined && dequal(scene, props.scene)) {
      props = { ...props, prompt };
      return idsOf(prompt);
    }
    const cards = entriesOf(prompt).map(({ card }) => card);
    const cardImage = scene.pictures ? await paintCards(cards) : undefined;
    const scryfall = scene.scryfall === "catalogue" ? catalogueOf(cards, cardImage) : undefined;
    props = { scene, prompt, cardImage, scryfall, geometry: geometry ?? undefined };
    return idsOf(prompt);
  },
  /** Resolves once rows are on screen. Each time stamp makes Chromium report its thread time at that instant. */
  async render(): Promise<void> {
    console.timeStamp("render");
    await new Promise<void>((resolve, reject) => {
      // A render that throws never commits.
      addEventListener("error", ({ error }) => reject(error), { once: true });
      root.render(<Page onCommit={() => afterPaint(resolve)} />);
    });
    console.timeStamp("painted");
    shownAt ??= performance.now();
  },
  /**
   * Waits until Confirm has armed, so that the mount pays for that, and no later phase does. A page with nothing to arm
   * waits as long, so that all get the same idle time for compiling and collecting.
   */
  armed: () => armed(shownAt! + ARMING_MS),
  clear(): void {
    flushSync(() => root.render(null));
    shownAt = undefined;
    forget();
  },
  box(selector: string): { x: number; y: number; width: number; height: number } {
    const { x, y, width, height } = find(selector).getBoundingClientRect();
    return { x, y, width, height };
  },
  spot,
  reveal: (selector: string) => find(selector).scrollIntoView({ block: "nearest" }),
  focus: (selector: string) => find(selector).focus(),
  click: (selector: string) => find(selector).click(),
  has: (selector: string) => document.querySelector(selector) !== null,
  count: (selector: string) => document.querySelectorAll(selector).length,
  pictures: () => [...document.images].filter(({ naturalWidth }) => naturalWidth > 0).length,
  scrolled: () => scroller().scrollTop,
  /** Scrolls the first pile to a fraction of the way down, and tells whether that moved it. */
  scrollTo(fraction: number): boolean {
    const { scrollTop, scrollHeight, clientHeight } = scroller();
    scroller().scrollTop = (scrollHeight - clientHeight) * fraction;
    return scroller().scrollTop !== scrollTop;
  },
  shown: shownPiles,
  words: shownWords,
  submitted: () => heard.submitted,
  changed: () => heard.changed,
  told,
  answered,
  /** Calls a command of the headless host's decision. */
  command: (name: keyof Commands, ...values: unknown[]) =>
    (heard.decision![name] as (...values: unknown[]) => void)(...values),
  geometry: readGeometry,
  look: readLook,
  settle,
  nextFrame: () => new Promise<void>(afterPaint),
  startTiming(): void {
    bench.stopTiming = timeInputs();
  },
  stopTiming: (): Promise<number> => Promise.reject(new Error("Timing has not started.")),
};

export type Bench = typeof bench;
Object.assign(window, { bench });
