import { once } from "node:events";
import type { AddressInfo } from "node:net";
import { expect, test as base } from "@playwright/test";
import { type WebSocket, WebSocketServer } from "ws";
import { awaitPrompt, confirm, move, outcome, shownIn } from "./player.ts";

interface Relay {
  port: number;
  replies: unknown[];
}

/** Joins the engine to a seat. Forge rejects nothing, so the relay rejects the first reply, and asks again. */
const test = base.extend<{ relay: Relay }>({
  relay: async ({ page }, run) => {
    const server = new WebSocketServer({ host: "127.0.0.1", port: 0 });
    await once(server, "listening");
    const ends = new Map<string | undefined, WebSocket>();
    const replies: unknown[] = [];
    let latest = "";

    function fromEngine(message: string): void {
      latest = message;
      ends.get("/seat")?.send(message);
    }

    function fromSeat(message: string): void {
      const reply = JSON.parse(message);
      if (replies.push(reply) > 1) return ends.get("/engine")?.send(message);
      const error = { code: "invalidShape", message: "Try again.", promptId: reply.promptId };
      const seat = ends.get("/seat");
      // A public state, which must not close the prompt before its rejection comes.
      seat?.send(JSON.stringify({ kind: "state" }));
      seat?.send(JSON.stringify({ kind: "error", forPlayer: reply.fromPlayer, error }));
      seat?.send(latest);
    }

    server.on("connection", (socket, { url }) => {
      ends.set(url, socket);
      socket.on("message", (data: Buffer) => (url === "/engine" ? fromEngine : fromSeat)(data.toString()));
    });
    await run({ port: (server.address() as AddressInfo).port, replies });
    await page.goto("about:blank");
    for (const socket of server.clients) socket.terminate();
    server.close();
  },
});

test.use({ viewport: { width: 1280, height: 1200 } });

test("the docs' WebSocket client plays a Ponder, with a rejection on the way", async ({ page, relay }) => {
  await page.goto(`/page/table.html?plan=ponder&port=${relay.port}`);
  await awaitPrompt(page);
  const [a, b, c] = await shownIn(page, "order");
  await move(page, a, "last");
  await confirm(page);

  await expect(page.getByRole("alert")).toContainText("Try again.");
  expect(await shownIn(page, "order")).toEqual([b, c, a]);
  await confirm(page);

  await expect(page.getByRole("dialog")).toBeHidden();
  expect(await outcome(page, "Drawn")).toEqual([b, c, a]);
  expect(relay.replies).toEqual([relay.replies[0], relay.replies[0]]);
});
