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

/** With no path, Playwright starts its own build (`npx playwright install chromium`). */
export const chromiumOptions: LaunchOptions = {
  executablePath: findProgram("CHROMIUM_PATH", "chromium", "chromium-browser", "google-chrome"),
  args: ["--disable-quic"],
};
