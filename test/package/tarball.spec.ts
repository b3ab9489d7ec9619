import { existsSync } from "node:fs";
import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { expect, test } from "@playwright/test";
import { places } from "./support/places.ts";
import { playApp } from "./support/play.ts";
import { CHECKOUT, inNode, run } from "./support/run.ts";
import { expectScryfallWorks } from "./support/scryfall.ts";

test("a Vite app that installs the tarball runs the README's example, in light and dark", async ({
  page,
}) => {
  await playApp(page, places.tarballApp());
});

test("that app type-checks, the kit's declarations included", async () => {
  const project = join(places.tarballApp(), "tsconfig.json");
  const compilerOptions = {
    strict: true,
    noEmit: true,
    skipLibCheck: false,
    jsx: "react-jsx",
    module: "preserve",
    allowImportingTsExtensions: true,
    types: ["vite/client"],
  };
  await writeFile(project, JSON.stringify({ compilerOptions, files: ["main.tsx"] }));
  await run(CHECKOUT, "npx", "--no", "--", "tsc", "--project", project);
});

test("the builders and /forge work in plain Node, without Testing Library", async () => {
  expect(existsSync(join(places.tarballApp(), "node_modules/@testing-library"))).toBe(false);
  const reply = await inNode(
    places.tarballApp(),
    `
    import { toForgeReply } from "mtg-prompt-kit/forge";
    import { reorderPrompt } from "mtg-prompt-kit/testing";
    const prompt = reorderPrompt(["Opt", "Island"], { promptId: 4 });
    const action = { type: "reorder", output: { type: "reorderDecision", orderedIds: ["Island", "Opt"] } };
    console.log(JSON.stringify(toForgeReply(prompt, { kind: "response", promptId: "4", action })));
  `,
  );
  expect(reply).toMatchObject({ promptId: 4, action: { output: { orderedIds: ["Island", "Opt"] } } });
});

test("/scryfall works in plain Node, whether imported or required", async () => {
  await expectScryfallWorks(places.tarballApp());
});

test("the main entry renders in plain Node", async () => {
  const html = await inNode(
    places.tarballApp(),
    `
    import { createElement } from "react";
    import { renderToString } from "react-dom/server";
    import { ReorderPrompt } from "mtg-prompt-kit";
    const input = { items: [{ id: "a", card: { id: "a", name: "Opt" } }] };
    console.log(JSON.stringify(renderToString(createElement(ReorderPrompt, { input, onSubmit() {} }))));
  `,
  );
  expect(html).toContain('data-item-id="a"');
});

test("the main entry and /headless share their modules, whether imported or required", async () => {
  const shared = await inNode(
    places.tarballApp(),
    `
    import { createRequire } from "node:module";
    const share = async (load) =>
      (await load("mtg-prompt-kit")).createOrderMemory === (await load("mtg-prompt-kit/headless")).createOrderMemory;
    console.log(JSON.stringify([await share((name) => import(name)), await share(createRequire(import.meta.url))]));
  `,
  );
  expect(shared).toEqual([true, true]);
});
