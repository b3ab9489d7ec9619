import { fileURLToPath } from "node:url";
import type { Browser, CDPSession, Page } from "playwright";
import type { Contender, Host } from "./contenders.ts";
import { createMouse, type Mouse, type Point } from "./mouse.ts";
import type { Bench } from "./page/bench.tsx";

export const VIEWPORT = { width: 1024, height: 1000 };

const FAILURE = fileURLToPath(new URL("../../.cache/bench-failure.png", import.meta.url));

export interface Tab {
  page: Page;
  cdp: CDPSession;
  mouse: Mouse;
  /** Calls a function of `page/bench.tsx`. */
  ask: <Name extends keyof Bench>(
    name: Name,
    ...args: Parameters<Bench[Name]>
  ) => Promise<Awaited<ReturnType<Bench[Name]>>>;
  /** The point that lies a fraction of the way across an element and down it: by default, its middle. */
  point: (selector: string, fraction?: number) => Promise<Point>;
  /** One of Chromium's running totals for the page's main thread, in ms. */
  clock: (metric: "ThreadTime" | "TaskDuration") => Promise<number>;
  /** The main thread's CPU time from the start of the latest render to its paint, in ms. */
  firstPaint: () => number;
}

export type WithTab = <Result>(
  who: Contender | Host,
  visit: (tab: Tab) => Promise<Result>,
) => Promise<Result>;

function readMs(metrics: { name: string; value: number }[], metric: string): number {
  return metrics.find(({ name }) => name === metric)!.value * 1000;
}

/** Where the pages are served. */
export interface Addresses {
  /** Those with this checkout's kit. */
  own: string;
  /** Those with the kit of the commit that `--against` names. */
  other: string | undefined;
}

/** Each visit gets a new renderer process, so that none inherits compiled code or garbage from another. */
export function openTabs(browser: Browser, addresses: Addresses): WithTab {
  return async (who, visit) => {
    const page = await browser.newPage({ viewport: VIEWPORT });
    const errors: Error[] = [];
    page.on("pageerror", (error) => errors.push(error));
    try {
      await page.goto(who === "other" ? addresses.other! : addresses.own);
      const cdp = await page.context().newCDPSession(page);
      const stamps = new Map<string, number>();
      cdp.on("Performance.metrics", ({ title, metrics }) => stamps.set(title, readMs(metrics, "ThreadTime")));
      await cdp.send("Performance.enable");
      const ask: Tab["ask"] = (name, ...args) => page.evaluate(`bench.${name}(...${JSON.stringify(args)})`);
      await ask("load", who);
      const result = await visit({
        page,
        cdp,
        ask,
        mouse: await createMouse(cdp),
        async point(selector, fraction = 0.5) {
          const { x, y, width, height } = await ask("box", selector);
          return { x: Math.round(x + width * fraction), y: Math.round(y + height * fraction) };
        },
        clock: async (metric) => readMs((await cdp.send("Performance.getMetrics")).metrics, metric),
        firstPaint: () => stamps.get("painted")! - stamps.get("render")!,
      });
      if (errors.length > 0) throw errors[0];
      return result;
    } catch (cause) {
      await page.screenshot({ path: FAILURE }).catch(() => {});
      throw new Error(`The page of "${who}" failed. See ${FAILURE}.`, { cause: errors[0] ?? cause });
    } finally {
      await page.close();
    }
  };
}
