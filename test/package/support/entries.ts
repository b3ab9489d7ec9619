import { readFileSync } from "node:fs";
import { join, posix } from "node:path";
import { CHECKOUT } from "./run.ts";

export const manifest = JSON.parse(readFileSync(join(CHECKOUT, "package.json"), "utf8")) as {
  name: string;
  exports: Record<string, unknown>;
  devDependencies: Record<string, string>;
};

/** Every script that a host can import, by the name that it would write. */
export const entries = Object.keys(manifest.exports)
  .filter((path) => posix.extname(path) === "")
  .map((path) => posix.join(manifest.name, path));

/** A module that uses all of every entry point, so that neither a bundler nor a compiler can skip one. */
export const importEverything = [
  ...entries.map((entry, index) => `import * as entry${index} from "${entry}";`),
  `export const everything = [${entries.map((_, index) => `entry${index}`).join(", ")}];`,
].join("\n");
