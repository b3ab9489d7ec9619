import type { LaunchOptions } from "@playwright/test";
import { chromiumOptions } from "../../browsers.ts";

export function chromiumWith(...args: string[]): LaunchOptions {
  // Where there is no GPU, emulating one costs more than drawing without it.
  return { ...chromiumOptions, args: [...(chromiumOptions.args ?? []), "--disable-gpu", ...args] };
}
