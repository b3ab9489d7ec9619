// Usage: node test/stories/pictures.mjs
// Node 20 cannot run TypeScript, so Vite loads the script.
import { fileURLToPath } from "node:url";
import { runnerImport } from "vite";

const { module } = await runnerImport(fileURLToPath(new URL("pictures.ts", import.meta.url)));
await module.takePictures();
