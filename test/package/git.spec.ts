import { existsSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, test } from "@playwright/test";
import { createViteApp } from "./support/app.ts";
import { places } from "./support/places.ts";
import { playApp } from "./support/play.ts";
import { CHECKOUT, run } from "./support/run.ts";
import { expectScryfallWorks } from "./support/scryfall.ts";

test("a Vite app that installs the latest commit from git runs the README's example, in light and dark", async ({
  page,
}) => {
  const commit = (await run(CHECKOUT, "git", "rev-parse", "HEAD")).trim();
  await createViteApp(places.gitApp(), `git+${pathToFileURL(CHECKOUT).href}#${commit}`);
  await playApp(page, places.gitApp());
  await expectScryfallWorks(places.gitApp());

  const scopes = ["@dnd-kit", "@manabrew", "@testing-library"];
  const installed = scopes.filter((scope) => existsSync(join(places.gitApp(), "node_modules", scope)));
  expect(installed, "neither the engine nor Testing Library comes with the kit").toEqual(["@dnd-kit"]);
});
