import { existsSync, readFileSync } from "node:fs";
import { join, posix } from "node:path";
import { expect, test } from "@playwright/test";
import { entries } from "./support/entries.ts";
import { places } from "./support/places.ts";
import { CHECKOUT, inNode, run } from "./support/run.ts";

const read = (file: string): string => readFileSync(join(places.installed(), file), "utf8");

async function listPacked(): Promise<string[]> {
  const listing = await run(CHECKOUT, "tar", "-tzf", places.tarball());
  return listing
    .trim()
    .replaceAll(/^package\//gm, "")
    .split("\n");
}

test("the tarball has the licence, the docs and the built kit, and nothing else", async () => {
  const files = await listPacked();
  expect(files).toEqual(
    expect.arrayContaining([
      "LICENSE",
      "README.md",
      "CHANGELOG.md",
      "docs/api.md",
      "dist/index.js",
      "dist/styles.css",
    ]),
  );
  const expected =
    /^((dist\/cjs\/)?package\.json|LICENSE|[A-Z_]+\.md|docs\/[a-z-]+\.md|dist\/(?!.*node_modules).+\.(js|d\.ts|css))$/;
  expect(files.filter((file) => !expected.test(file))).toEqual([]);
});

test("every link in the tarball's pages leads to a file that it has, or to a picture in the repository", async () => {
  const files = await listPacked();
  const targets = files
    .filter((file) => file.endsWith(".md"))
    .flatMap((page) =>
      Array.from(read(page).matchAll(/\]\((?!https?:)([^)#]+)/g), ([, link = ""]) => ({
        page,
        file: posix.join(posix.dirname(page), link),
      })),
    );
  expect(targets).toContainEqual({ page: "README.md", file: "docs/pictures/readme.webp" });
  // The pictures are left out of the package, to keep it small.
  const isThere = (file: string): boolean =>
    file.startsWith("docs/pictures/") ? existsSync(join(CHECKOUT, file)) : files.includes(file);
  expect(targets.filter(({ file }) => !isThere(file))).toEqual([]);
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

/** The others hold no hook, and a server may call them. */
const CLIENT_ENTRIES = ["mtg-prompt-kit", "mtg-prompt-kit/headless"];

for (const entry of entries) {
  const client = CLIENT_ENTRIES.includes(entry);
  test(`${entry} ${client ? "starts" : "does not start"} with "use client", in both formats`, async () => {
    const files = await inNode<string[]>(
      places.tarballApp(),
      `
      import { createRequire } from "node:module";
      import { fileURLToPath } from "node:url";
      const imported = fileURLToPath(import.meta.resolve("${entry}"));
      console.log(JSON.stringify([imported, createRequire(import.meta.url).resolve("${entry}")]));
    `,
    );
    const marked = files.map((file) => readFileSync(file, "utf8").startsWith('"use client";'));
    expect(marked).toEqual([client, client]);
  });
}

test("publint passes, with warnings as errors", async () => {
  await run(CHECKOUT, "npx", "--no", "--", "publint", "run", places.tarball(), "--strict");
});

test("arethetypeswrong passes in every module resolution", async () => {
  // It takes every entry for a script, and a stylesheet has no types.
  const options = ["--profile", "strict", "--exclude-entrypoints", "styles.css", "--no-definitely-typed"];
  await run(CHECKOUT, "npx", "--no", "--", "attw", places.tarball(), ...options);
});
