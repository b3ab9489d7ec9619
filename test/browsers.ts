import type { LaunchOptions } from "playwright";
import which from "which";

/** The program named in a setting, else the first of `names` on PATH. */
export function findProgram(setting: string, ...names: string[]): string | undefined {
  return (
    process.env[setting] ??
    names.map((name) => which.sync(name, { nothrow: true })).find(Boolean) ??
    undefined
  );
}

const WHOLE = ["chromium", "chromium-browser", "google-chrome"];

/** The whole browser, as players have it. With no path, Playwright starts its own build (`npx playwright install chromium`). */
export const wholeChromiumOptions: LaunchOptions = {
  executablePath: findProgram("CHROMIUM_PATH", ...WHOLE),
  channel: "chromium",
  args: ["--disable-quic"],
};

/** For tests. The headless shell is the same engine without the browser's own interface, and takes less time. */
export const paintingChromiumOptions: LaunchOptions = {
  executablePath: findProgram("CHROMIUM_PATH", "chromium-headless-shell", ...WHOLE),
  // Where there is no GPU, emulating one costs more than drawing without it.
  args: ["--disable-quic", "--disable-gpu"],
};

/**
 * With `PAINT=off` Chromium has no memory for tiles. It still lays out, animates and hit-tests, but fills no pixels:
 * that saves time, and leaves a screenshot blank.
 */
export const chromiumOptions: LaunchOptions =
  process.env["PAINT"] === "off"
    ? {
        ...paintingChromiumOptions,
        args: [...paintingChromiumOptions.args!, "--force-gpu-mem-available-mb=0"],
      }
    : paintingChromiumOptions;
