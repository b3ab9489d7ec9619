// Node 20 cannot run TypeScript, so Vite loads the benchmark.
import { fileURLToPath } from "node:url";
import { runnerImport } from "vite";

const { module } = await runnerImport(fileURLToPath(new URL("main.ts", import.meta.url)));
await module.main(process.argv.slice(2));
