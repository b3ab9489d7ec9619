import { expect, test } from "@playwright/test";
import { bundle, type Bundle } from "./support/bundle.ts";
import { places } from "./support/places.ts";
import { inNode } from "./support/run.ts";

/** The aims are 63 kB for the main entry and 13.5 for `headless`. Both are missed, and these keep them from growing. */
const MOST_MAIN = 76_000;
const MOST_HEADLESS = 17_000;
const MOST_SCRYFALL = 3000;
const MOST_CSS = 11_000;

const kB = (bytes: number): string => `${(bytes / 1000).toFixed(2)} kB`;
const bundleAll = (): Promise<Bundle> =>
  bundle("everything", 'export * from "mtg-prompt-kit"; import "mtg-prompt-kit/styles.css";');
const bundleHeadless = (): Promise<Bundle> => bundle("headless", 'export * from "mtg-prompt-kit/headless";');

test(`the main entry with its dependencies is within ${kB(MOST_MAIN)} of script`, async () => {
  const { script, code } = await bundleAll();
  console.log(`Main entry, minified and gzipped: ${kB(script)}`);
  expect(code, "dnd-kit's code is weighed too").toContain("DndDescribedBy");
  expect(script).toBeLessThanOrEqual(MOST_MAIN);
});

test(`/headless with its dependencies is within ${kB(MOST_HEADLESS)}`, async () => {
  const { script, code } = await bundleHeadless();
  console.log(`Headless entry, minified and gzipped: ${kB(script)}`);
  expect(code, "what it exports is kept").toContain("createOrderMemory");
  expect(script).toBeLessThanOrEqual(MOST_HEADLESS);
});

test("/headless imports no dnd-kit, react-dom or CSS", async () => {
  const [all, headless] = [await bundleAll(), await bundleHeadless()];
  for (const unwanted of [/@dnd-kit\//, /^react-dom/, /\.css$/]) {
    expect(all.modules).toContainEqual(expect.stringMatching(unwanted));
    expect(headless.modules.filter((id) => unwanted.test(id))).toEqual([]);
  }
  expect(headless.css).toBe(0);
});

test(`/scryfall is within ${kB(MOST_SCRYFALL)}, and needs no React`, async () => {
  const { script, code, modules } = await bundle("scryfall", 'export * from "mtg-prompt-kit/scryfall";');
  console.log(`Scryfall entry, minified and gzipped: ${kB(script)}`);
  expect(code, "what it exports is kept").toContain("fromScryfall");
  expect(modules.filter((id) => id.startsWith("react"))).toEqual([]);
  expect(script).toBeLessThan(MOST_SCRYFALL);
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

test("the main entry imports nothing of /testing, /locales or /scryfall", async () => {
  const { modules } = await bundleAll();
  expect(modules).toContainEqual(expect.stringContaining("/dist/index.js"));
  expect(modules.filter((id) => /\/dist\/(testing|locales|scryfall)\//.test(id))).toEqual([]);
});

test("importing one locale does not bring the others", async () => {
  const locales = await inNode<Record<string, Record<string, unknown>>>(
    places.tarballApp(),
    'console.log(JSON.stringify({ ...(await import("mtg-prompt-kit/locales")) }));',
  );
  const names = Object.keys(locales);
  expect(names).toEqual(["de", "es", "fr", "it", "ja"]);
  // Languages share short words, so each is known by its longest label. A minifier escapes no-break spaces.
  const longest = (name: string): string =>
    Object.values(locales[name]!)
      .filter((label) => typeof label === "string")
      .filter((label) => !/[\u00a0\u202f]/.test(label))
      .reduce((most, label) => (label.length > most.length ? label : most));
  for (const name of names) {
    const { script, code } = await bundle(name, `export { ${name} } from "mtg-prompt-kit/locales";`);
    console.log(`Locale ${name}, minified and gzipped: ${kB(script)}`);
    expect(names.filter((other) => code.includes(longest(other)))).toEqual([name]);
  }
});
