import { expect, test } from "@playwright/test";
import { bundle, type Bundle } from "./support/bundle.ts";

const MOST_SCRIPT = 32_000;
const MOST_CSS = 5_000;

const kB = (bytes: number): string => `${(bytes / 1000).toFixed(2)} kB`;
const bundleAll = (): Promise<Bundle> =>
  bundle("everything", 'export * from "mtg-prompt-kit"; import "mtg-prompt-kit/styles.css";');

test(`the main entry with its dependencies is within ${kB(MOST_SCRIPT)} of script`, async () => {
  const { script, modules } = await bundleAll();
  console.log(`Main entry, minified and gzipped: ${kB(script)}`);
  expect(modules.join("\n")).toContain("@dnd-kit/core");
  expect(script).toBeLessThanOrEqual(MOST_SCRIPT);
});

test(`the stylesheet is within ${kB(MOST_CSS)}`, async () => {
  const { css } = await bundleAll();
  console.log(`Stylesheet, minified and gzipped: ${kB(css)}`);
  expect(css).toBeGreaterThan(0);
  expect(css).toBeLessThanOrEqual(MOST_CSS);
});

test("ReorderPrompt alone is smaller than the main entry", async () => {
  const { script } = await bundle("reorder", 'export { ReorderPrompt } from "mtg-prompt-kit";');
  console.log(`ReorderPrompt alone, minified and gzipped: ${kB(script)}`);
  // The names of the other exports would make it a few bytes smaller even if all their code stayed.
  expect(script).toBeLessThan((await bundleAll()).script - 500);
});

test("the main entry imports nothing of /testing", async () => {
  const ofTesting = ({ modules }: Bundle): string[] =>
    modules.filter((id) => /\/dist\/testing\/|@testing-library/.test(id));
  expect(ofTesting(await bundle("testing", 'export * from "mtg-prompt-kit/testing";'))).not.toEqual([]);
  expect(ofTesting(await bundleAll())).toEqual([]);
});
