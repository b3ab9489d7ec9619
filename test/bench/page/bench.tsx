import { useLayoutEffect, type ComponentType, type ReactNode } from "react";
import { flushSync } from "react-dom";
import { createRoot } from "react-dom/client";
import type { ReorderInput, ScryInput } from "mtg-prompt-kit";
import { scryInput, triggerInput } from "../prompts.ts";
import { heard, toPiles, type ContenderProps } from "./contender.ts";
import { afterPaint, settle, timeInputs } from "./frames.ts";

type Input = ReorderInput | ScryInput;

const modules = import.meta.glob<ComponentType<ContenderProps<Input>>>("./contenders/*.tsx", {
  import: "default",
});
const root = createRoot(document.querySelector("#root")!);
let Contender: ComponentType<ContenderProps<Input>>;
let input: Input;

function Host({ onCommit }: { onCommit: () => void }): ReactNode {
  useLayoutEffect(onCommit);
  return <Contender input={input} onSubmit={(answer) => (heard.submitted = toPiles(answer))} />;
}

function find(selector: string): HTMLElement {
  const element = document.querySelector<HTMLElement>(selector);
  if (!element) throw new Error(`The page has no ${selector}`);
  return element;
}

/** What the runner can ask of a page. */
const bench = {
  /** Downloads, parses and runs a contender's script, which no measurement includes. */
  async load(contender: string): Promise<void> {
    Contender = await modules[`./contenders/${contender}.tsx`]!();
  },
  /** Makes the input for the next render, and gives its ids. */
  deal(prompt: "triggers" | "scry", size: number): string[] {
    input = prompt === "scry" ? scryInput(size) : triggerInput(size);
    return ("cards" in input ? input.cards : input.items).map(({ id }) => id);
  },
  /** Resolves once rows are on screen. Each time stamp makes Chromium report its thread time at that instant. */
  async render(): Promise<void> {
    console.timeStamp("render");
    await new Promise<void>((resolve) => root.render(<Host onCommit={() => afterPaint(resolve)} />));
    console.timeStamp("painted");
    find(".mpk-face");
  },
  clear(): void {
    flushSync(() => root.render(null));
    delete heard.submitted;
  },
  box(selector: string): { x: number; y: number; width: number; height: number } {
    const { x, y, width, height } = find(selector).getBoundingClientRect();
    return { x, y, width, height };
  },
  reveal: (selector: string) => find(selector).scrollIntoView({ block: "nearest" }),
  focus: (selector: string) => find(selector).focus(),
  has: (selector: string) => document.querySelector(selector) !== null,
  scrolled: () => find(".mpk-piles").scrollTop,
  shown: () =>
    [...document.querySelectorAll("[data-item-id]")].map((row) => row.getAttribute("data-item-id")),
  heard: () => heard,
  settle,
  startTiming(): void {
    bench.stopTiming = timeInputs();
  },
  stopTiming: (): Promise<number> => Promise.reject(new Error("Timing has not started.")),
};

export type Bench = typeof bench;
Object.assign(window, { bench });
