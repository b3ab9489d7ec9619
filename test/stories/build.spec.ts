import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "@playwright/test";
import { BUILD, stories } from "./catalogue.ts";

test("the static build holds nothing of the engine", () => {
  const files = readdirSync(BUILD, { recursive: true, encoding: "utf8" });
  const scripts = files.filter((file) => file.endsWith(".js"));
  const namesEngine = (file: string): boolean =>
    /ForgeEngine|forgeharness|forge-engine\.worker|cardset\.rkyv/.test(readFileSync(BUILD + file, "utf8"));

  expect(scripts.length).toBeGreaterThan(0);
  expect(scripts.filter(namesEngine)).toEqual([]);
  expect(files.filter((file) => /\.(wasm|rkyv)$|forge/i.test(file))).toEqual([]);
  expect(stories.filter(({ importPath }) => importPath.includes("/live/"))).toEqual([]);
});

test("every recording has a story", () => {
  const recordings = readdirSync(new URL("../../stories/fixtures/recordings", import.meta.url));
  const storyFiles = new Set(stories.map(({ importPath }) => importPath));
  const source = Array.from(storyFiles, (file) =>
    readFileSync(new URL(`../../${file}`, import.meta.url), "utf8"),
  ).join("\n");
  // The linter allows no unused import, so a recording that is imported is shown.
  expect(recordings.filter((file) => !source.includes(`/recordings/${file}"`))).toEqual([]);
});
