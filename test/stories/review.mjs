// Usage: node test/stories/review.mjs [part of a story id]
// Node 20 cannot run TypeScript, so Vite loads the script.
import { fileURLToPath } from "node:url";
import { runnerImport } from "vite";

const { module } = await runnerImport(fileURLToPath(new URL("review.ts", import.meta.url)));
await module.review(process.argv[2]);
