import { cp, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { readExample } from "../../docs/example.ts";
import { manifest } from "./entries.ts";
import { CHECKOUT, run } from "./run.ts";

/** Packages at the versions that this project develops with. */
export const pinned = (...names: string[]): string[] =>
  names.map((name) => `${name}@${manifest.devDependencies[name]}`);

/** Copies one of the apps in test/package to `folder`, and installs React and `packages` into it. */
export async function install(app: string, folder: string, packages: string[]): Promise<void> {
  await cp(join(CHECKOUT, "test/package", app), folder, { recursive: true });
  await writeFile(join(folder, "package.json"), JSON.stringify({ private: true }));
  const options = ["--prefer-offline", "--engine-strict", "--no-audit", "--no-fund"];
  await run(folder, "npm", "install", ...options, ...pinned("react", "react-dom"), ...packages);
}

/** Builds a Vite app around the first example of the README that comes with the kit from `source`. */
export async function createViteApp(folder: string, source: string): Promise<void> {
  await install("vite-app", folder, [source, ...pinned("vite", "@types/react", "@types/react-dom")]);
  const readme = join(folder, "node_modules/mtg-prompt-kit/README.md");
  await writeFile(join(folder, "Seat.tsx"), readExample(readme, "# mtg-prompt-kit"));
  await run(folder, "npx", "--no", "vite", "build");
}
