import { readFile } from "node:fs/promises";
import { mock } from "node:test";
import { pathToFileURL } from "node:url";
import type { Page } from "@playwright/test";
import type { Scene } from "./host/Client.tsx";
import { serverFolder, SITE, type Build } from "./support/builds.ts";
import type { Host } from "./support/host.ts";
import { recording } from "./support/prompts.ts";
import { playRound, SCRY_3 } from "./support/round.ts";
import { expect, test } from "./support/test.ts";

const STRICT_POLICY =
  "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; require-trusted-types-for 'script'";

/** Renders in Node, which has no DOM, and checks that React had nothing to say about it. */
async function renderOnServer(build: Build, scene: Scene): Promise<string> {
  const server: typeof import("./host/server.tsx") = await import(
    pathToFileURL(`${serverFolder(build)}/server.js`).href
  );
  const complaints = [mock.method(console, "error"), mock.method(console, "warn")];
  const html = server.render(scene);
  const warnings = complaints.flatMap((complaint) => complaint.mock.calls.map((call) => call.arguments));
  mock.restoreAll();
  expect(warnings).toEqual([]);
  expect(build).toBe(`react${parseInt(server.version)}`);
  return html;
}

/** The browser logs each thing that the policy blocks, and a log fails the test. */
async function serveUnderStrictPolicy(page: Page, build: Build, html = ""): Promise<void> {
  const shell = await readFile(`${SITE}/${build}/index.html`, "utf8");
  await page.route(`/${build}/`, (route) =>
    route.fulfill({
      headers: { "content-type": "text/html", "content-security-policy": STRICT_POLICY },
      body: shell.replace('<div id="root">', (root) => root + html),
    }),
  );
}

/** Hydration is over when the prompt first reports its answer. */
async function hydrate(page: Page, host: Host, scene: Scene): Promise<void> {
  await host.show(scene);
  await expect.poll(() => page.evaluate(() => window.host.pending)).toBeDefined();
}

for (const build of ["react18", "react19"] as const) {
  test.describe(build, () => {
    test.use({ build });

    test("it works in Strict Mode, and answers once", async ({ page, host, player }) => {
      await host.open(SCRY_3, { frame: "strictMode" });
      expect(`react${parseInt(await page.evaluate(() => window.host.version))}`).toBe(build);
      await playRound(host, player);
    });

    test("it works under a strict Content Security Policy", async ({ page, host, player }) => {
      await serveUnderStrictPolicy(page, build);
      await host.open(SCRY_3);
      await playRound(host, player);
    });

    test("server HTML shows the cards, is kept by hydration, and can then be answered", async ({
      page,
      host,
      player,
    }) => {
      await serveUnderStrictPolicy(page, build, await renderOnServer(build, { prompt: SCRY_3 }));
      await host.load();
      await player.expectShown([["A", "B", "C"], []]);
      const confirm = await player.button("Confirm").elementHandle();
      await hydrate(page, host, { prompt: SCRY_3 });
      await playRound(host, player);
      expect(await confirm!.evaluate(({ isConnected }) => isConnected)).toBe(true);
    });

    for (const [name, scene] of Object.entries<Scene>({
      "50 triggers": { prompt: recording("triggers-50") },
      "a PromptDialog": { prompt: recording("reorder-ponder"), frame: "dialog", chat: true },
    })) {
      test(`server HTML for ${name} has no style attribute, and hydrates`, async ({ page, host, player }) => {
        const html = await renderOnServer(build, scene);
        expect(html).not.toMatch(/\sstyle=|<style/);
        await serveUnderStrictPolicy(page, build, html);
        await host.load();
        await hydrate(page, host, scene);
        const shown = await player.shown();
        await player.click("Confirm");
        // Forge puts the last of Ponder's cards on top.
        await host.expectAnswers(name === "50 triggers" ? shown : [shown[0]!.toReversed()]);
      });
    }
  });
}
