import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "@playwright/test";
import { places } from "./support/places.ts";
import { CHECKOUT, run } from "./support/run.ts";

const read = (file: string): string => readFileSync(join(places.installed(), file), "utf8");

async function listPacked(): Promise<string[]> {
  const listing = await run(CHECKOUT, "tar", "-tzf", places.tarball());
  return listing
    .trim()
    .replaceAll(/^package\//gm, "")
    .split("\n");
}

test("the tarball has the licence and the built kit, and nothing else", async () => {
  const files = await listPacked();
  expect(files).toEqual(expect.arrayContaining(["LICENSE", "dist/index.js", "dist/styles.css"]));
  const expected = /^(package\.json|LICENSE|[A-Z_]+\.md|dist\/(?!.*node_modules).+\.(js|d\.ts|css))$/;
  expect(files.filter((file) => !expected.test(file))).toEqual([]);
});

test("the tarball neither imports nor depends on the engine's packages, which are AGPL", async () => {
  const built = (await listPacked()).filter((file) => file.startsWith("dist/"));
  // A comment may name them; a quoted name is an import, and a path is their code bundled in.
  expect(built.filter((file) => /["'/]@manabrew\//.test(read(file)))).toEqual([]);
  const { dependencies, peerDependencies, optionalDependencies } = JSON.parse(read("package.json"));
  const needed = Object.keys({ ...dependencies, ...peerDependencies, ...optionalDependencies });
  expect(needed).toContain("react");
  expect(needed.filter((name) => name.startsWith("@manabrew/"))).toEqual([]);
});

test('the main entry starts with "use client", and /forge, which a server may call, does not', () => {
  expect(read("dist/index.js")).toMatch(/^"use client";/);
  expect(read("dist/forge/index.js")).not.toContain("use client");
});

test("publint passes, with warnings as errors", async () => {
  await run(CHECKOUT, "npx", "--no", "--", "publint", "run", places.tarball(), "--strict");
});

test("arethetypeswrong passes for ES modules", async () => {
  // It takes every entry for a script, and a stylesheet has no types.
  const options = ["--profile", "esm-only", "--exclude-entrypoints", "styles.css", "--no-definitely-typed"];
  await run(CHECKOUT, "npx", "--no", "--", "attw", places.tarball(), ...options);
});
