import assert from "node:assert/strict";
import { renderToString } from "react-dom/server";
import { ReorderPrompt } from "mtg-prompt-kit";
import { triggerInput } from "../prompts.ts";
import { record, recordCpu, size } from "./record.ts";

async function serve(name: string): Promise<string> {
  const input = triggerInput(size);
  const html = await recordCpu(name, () =>
    renderToString(<ReorderPrompt input={input} onSubmit={() => {}} />),
  );
  assert.equal(html.match(/data-item-id=/g)?.length, size);
  return html;
}

await serve("Server rendering, first request");
record("Server HTML (kB)", Buffer.byteLength(await serve("Server rendering, second request")) / 1000);
