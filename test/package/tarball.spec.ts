import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { expect, test } from "@playwright/test";
import { places } from "./support/places.ts";
import { playApp } from "./support/play.ts";
import { CHECKOUT, run } from "./support/run.ts";

async function inNode(code: string): Promise<unknown> {
  return JSON.parse(await run(places.tarballApp(), process.execPath, "--input-type=module", "--eval", code));
}

test("a Vite app that installs the tarball answers a prompt, in light and dark", async ({ page }) => {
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
    types: ["vite/client"],
  };
  await writeFile(project, JSON.stringify({ compilerOptions, files: ["main.tsx"] }));
  await run(CHECKOUT, "npx", "--no", "--", "tsc", "--project", project);
});

test("/testing and /forge work in plain Node", async () => {
  const reply = await inNode(`
    import { toForgeReply } from "mtg-prompt-kit/forge";
    import { reorderPrompt } from "mtg-prompt-kit/testing";
    const prompt = reorderPrompt(["Opt", "Island"], { promptId: 4 });
    const action = { type: "reorder", output: { type: "reorderDecision", orderedIds: ["Island", "Opt"] } };
    console.log(JSON.stringify(toForgeReply(prompt, { kind: "response", promptId: "4", action })));
  `);
  expect(reply).toMatchObject({ promptId: 4, action: { output: { orderedIds: ["Island", "Opt"] } } });
});

test("the main entry renders in plain Node", async () => {
  const html = await inNode(`
    import { createElement } from "react";
    import { renderToString } from "react-dom/server";
    import { ReorderPrompt } from "mtg-prompt-kit";
    const input = { items: [{ id: "a", card: { id: "a", name: "Opt" } }] };
    console.log(JSON.stringify(renderToString(createElement(ReorderPrompt, { input, onSubmit() {} }))));
  `);
  expect(html).toContain('data-item-id="a"');
});
