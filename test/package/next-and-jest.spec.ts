import { cp, readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { expect, test } from "@playwright/test";
import { readExample } from "../docs/example.ts";
import { install, pinned } from "./support/app.ts";
import { entries, importEverything } from "./support/entries.ts";
import { places } from "./support/places.ts";
import { playApp } from "./support/play.ts";
import { CHECKOUT, run } from "./support/run.ts";

/** All run on Node 20. TypeScript 5 still has `moduleResolution: "node"`. */
const TOOLS = ["next@16.5.3", "jest@30.5.2", "jest-environment-jsdom@30.5.2", "typescript@5.9.3"];

const inApp = (file: string): string => join(places.nextApp(), file);
const npx = (...args: string[]): Promise<string> => run(places.nextApp(), "npx", "--no", "--", ...args);

// One app serves both tools, since the install takes longer than either.
test.beforeAll(async () => {
  await install("next-app", places.nextApp(), [
    places.tarball(),
    ...TOOLS,
    ...pinned("@testing-library/dom", "@testing-library/react", "@testing-library/user-event"),
    ...pinned("@types/node", "@types/react", "@types/react-dom"),
  ]);
  await cp(join(CHECKOUT, "test/package/vite-app/host.css"), inApp("app/host.css"));
  await writeFile(inApp("app/everything.ts"), importEverything);
  await writeFile(inApp("entries.json"), JSON.stringify(entries));
});

test("Jest with no configuration loads every entry point, and answers a prompt", async () => {
  await npx("jest", "--env=jsdom", "__tests__/scripts.js");
});

test("Jest loads the stylesheet with the configuration in the docs", async () => {
  await writeFile(inApp("empty.js"), "");
  const config = readExample(join(CHECKOUT, "docs/integration.md"), "### Jest");
  // Jest finds no file of this name by itself, so the other test keeps its defaults.
  await writeFile(inApp("from-docs.json"), config);
  await npx("jest", "--config", "from-docs.json", "__tests__/stylesheet.js");
});

test('moduleResolution "node" finds types for every entry point', async () => {
  const options = ["--module", "esnext", "--moduleResolution", "node", "--target", "es2017"];
  await npx("tsc", "--noEmit", "--strict", "--skipLibCheck", ...options, "app/everything.ts");
});

test("Next.js builds a page of every entry point with its own tsconfig, and the page answers a prompt", async ({
  page,
}) => {
  await npx("next", "build");
  expect(await readFile(inApp("out/index.html"), "utf8")).toContain('data-item-id="a"');
  await playApp(page, places.nextApp(), "out");
});
