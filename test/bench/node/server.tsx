import { renderToString } from "react-dom/server";
import { playMounts, type Viewer } from "../features.ts";
import { record, recordCpu, size } from "./record.ts";
import { dealingTo } from "./viewer.tsx";

let html = "";
const server: Viewer = {
  ...dealingTo((host) => {
    html = renderToString(host);
  }),
  clear: async () => {},
  words: async () => html,
  shown: async () => [[...html.matchAll(/data-item-id="([^"]*)"/g)].map(([, id]) => id!)],
};

await playMounts(server, recordCpu, size);
record("HTML of the last mount (kB)", Buffer.byteLength(html) / 1000);
