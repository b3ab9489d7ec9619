import type { ForgeEngine } from "@manabrew/forge-wasm";

interface Forge {
  ForgeEngine: typeof ForgeEngine;
  wasmUrl: string;
}

/** Kept for the life of the page, since every game starts from the same bytes. */
let wasmUrl: string | undefined;

/** The engine's worker reports no error when it cannot fetch or compile its code, so the page fetches it. */
async function downloadWasm(): Promise<string> {
  const { default: url } = await import("@manabrew/forge-wasm/forgeharness.js.wasm?url");
  const response = await fetch(url);
  if (!response.ok) throw new Error(`HTTP ${response.status}`);
  const code = await response.blob();
  // A development server answers for a missing file with its index page.
  if ((await code.slice(0, 4).text()) !== "\0asm") throw new Error("The download is not WebAssembly.");
  return URL.createObjectURL(code);
}

/** The engine and its cards are 70 MB, so nothing of them is fetched until this is called. */
export async function loadForge(): Promise<Forge> {
  const { ForgeEngine } = await import("@manabrew/forge-wasm");
  wasmUrl ??= await downloadWasm();
  return { ForgeEngine, wasmUrl };
}
