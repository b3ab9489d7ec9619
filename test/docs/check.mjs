// Compiles every ts and tsx block of the README and the docs against the kit. Each block is a module of its own.
import { spawnSync } from "node:child_process";
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { fileURLToPath } from "node:url";

process.chdir(fileURLToPath(new URL("../..", import.meta.url)));

const OUT = ".cache/docs";
const BLOCK = /^[ \t]*(`{3,}|~{3,})(tsx?|typescript)\b.*\r?\n([^]*?)^[ \t]*\1/gm;
/** Compiled with the rest, to show that a wrong example would be caught. */
const WRONG = "test/docs/wrong.md";

/** Writes a page's blocks, each pushed down to the line that it has on the page, and counts them. */
function extract(page) {
  const text = readFileSync(page, "utf8");
  const blocks = [...text.matchAll(BLOCK)];
  for (const { 2: language, 3: code, index } of blocks) {
    const line = text.slice(0, index).split("\n").length;
    const file = `${OUT}/${page}@${line}.${language === "tsx" ? "tsx" : "ts"}`;
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(file, "\n".repeat(line) + code);
  }
  return blocks.length;
}

rmSync(OUT, { recursive: true, force: true });
const docs = readdirSync("docs").filter((name) => name.endsWith(".md"));
const count = ["README.md", ...docs.map((name) => `docs/${name}`)].reduce(
  (sum, page) => sum + extract(page),
  0,
);
extract(WRONG);
writeFileSync(
  `${OUT}/tsconfig.json`,
  JSON.stringify({
    extends: "../../tsconfig.json",
    compilerOptions: { moduleDetection: "force" },
    include: ["."],
  }),
);

const tsc = spawnSync(
  process.execPath,
  ["node_modules/typescript/bin/tsc", "--project", OUT, "--pretty", "false"],
  {
    encoding: "utf8",
  },
);
const reports = (tsc.stdout + tsc.stderr)
  .split(/\n(?=\S)/)
  .map((report) =>
    report
      .replace(`${OUT}/`, "")
      .replace(/@\d+\.tsx?/, "")
      .trimEnd(),
  )
  .filter(Boolean);
const faults = reports.filter((report) => !report.startsWith(WRONG));
if (reports.length === 0) faults.push(`The example in ${WRONG} compiled, so this check proves nothing.`);

if (faults.length > 0) {
  console.error(faults.join("\n"));
  process.exitCode = 1;
} else {
  console.log(`All ${count} examples compile.`);
}
