// Node 20 cannot run TypeScript, so Vite loads the check.
import { fileURLToPath } from "node:url";
import { runnerImport } from "vite";

const { module } = await runnerImport(fileURLToPath(new URL("main.ts", import.meta.url)));
process.exitCode = module.main() ? 0 : 1;
