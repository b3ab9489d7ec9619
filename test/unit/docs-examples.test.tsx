// Runs the socket examples of the README and the docs, as they stand on the page, against a real server.

import { once } from "node:events";
import { mkdirSync, writeFileSync } from "node:fs";
import type { AddressInfo } from "node:net";
import { resolve } from "node:path";
import { act, render, screen } from "@testing-library/react";
import { userEvent } from "@testing-library/user-event";
import { drivePrompt, scryPrompt } from "mtg-prompt-kit/testing";
import { describe, expect, onTestFinished, test } from "vitest";
import { WebSocket, WebSocketServer } from "ws";
import { readExample } from "../docs/example.ts";

/** Inside the project, the example's imports resolve as the tests' do. */
async function load(name: string, page: string, heading: string) {
  mkdirSync(".cache/examples", { recursive: true });
  const file = resolve(`.cache/examples/${name}.tsx`);
  writeFileSync(file, readExample(page, heading));
  return import(file);
}

async function connect() {
  const server = new WebSocketServer({ host: "127.0.0.1", port: 0 });
  await once(server, "listening");
  // The client of `ws` has a browser's interface. That of jsdom cannot dispatch its events under Vitest.
  const socket = new WebSocket(`ws://127.0.0.1:${(server.address() as AddressInfo).port}`);
  const next = (type: string) => new Promise((done) => socket.addEventListener(type, done, { once: true }));
  const [[connection]] = await Promise.all([
    once(server, "connection") as Promise<[WebSocket]>,
    next("open"),
  ]);
  onTestFinished(() => {
    connection.terminate();
    server.close();
  });
  const received: unknown[] = [];
  connection.on("message", (data: Buffer) => received.push(JSON.parse(data.toString())));

  const afterClientGets = (type: string, cause: () => void) =>
    act(async () => {
      cause();
      await next(type);
    });
  return {
    socket,
    received,
    tell: (message: object) => afterClientGets("message", () => connection.send(JSON.stringify(message))),
    hangUp: () => afterClientGets("close", () => connection.close()),
  };
}

const prompt = scryPrompt(["Island", "Opt"], { promptId: 7 });
const bottomedIsland = {
  kind: "response",
  promptId: 7,
  action: { type: "scry", output: { type: "scryDecision", zoneCardIds: [["Opt"], ["Island"]] } },
};

const player = () => drivePrompt(userEvent.setup({ delay: null }));

async function bottomIsland() {
  await player().put("Island", "libraryBottom");
  await player().confirm();
}

function expectToldOfClosedSocket() {
  expect(screen.getByRole("alert")).toHaveTextContent("The connection is closed.");
  expect(screen.queryByText("Answer sent")).toBeNull();
  expect(player().shown()).toEqual([["Opt"], ["Island"]]);
}

describe("the README's first example", async () => {
  const { Seat } = await load("readme", "README.md", "# mtg-prompt-kit");

  test("sends the reply", async () => {
    const { socket, received } = await connect();
    render(<Seat prompt={prompt} socket={socket} />);
    await bottomIsland();
    await expect.poll(() => received).toEqual([bottomedIsland]);
  });

  test("tells the player of a closed socket, and sends the same answer on a new one", async () => {
    const first = await connect();
    const { rerender } = render(<Seat prompt={prompt} socket={first.socket} />);
    await first.hangUp();
    await bottomIsland();
    expectToldOfClosedSocket();

    const second = await connect();
    rerender(<Seat prompt={prompt} socket={second.socket} />);
    await player().confirm();
    await expect.poll(() => second.received).toEqual([bottomedIsland]);
  });
});

describe("the WebSocket client of the docs", async () => {
  const { Seat } = await load("integration", "docs/integration.md", "## A WebSocket client");
  const [ME, OPPONENT] = ["player-0", "player-1"];
  const reply = { ...bottomedIsland, fromPlayer: ME };
  const error = { code: "invalidShape", message: "Try again.", promptId: 7 };
  const state = { kind: "state", state: {} };

  async function askMe() {
    const server = await connect();
    render(<Seat socket={server.socket} seat={ME} />);
    await server.tell({ kind: "prompt", forPlayer: ME, prompt });
    return server;
  }

  test("says whom its reply is from", async () => {
    const { received } = await askMe();
    await bottomIsland();
    await expect.poll(() => received).toEqual([reply]);
  });

  test.each([
    ["another seat's prompt", { kind: "prompt", forPlayer: OPPONENT, prompt: scryPrompt(["Shock"]) }],
    ["another seat's error", { kind: "error", forPlayer: OPPONENT, error }],
    ["another seat's state", { ...state, forPlayer: OPPONENT }],
    ["a kind that it does not know", { kind: "chat", forPlayer: ME, prompt: null, error }],
  ])("ignores %s", async (_, message) => {
    const { tell } = await askMe();
    await bottomIsland();
    await tell(message);
    expect(player().shown()).toEqual([["Opt"], ["Island"]]);
    expect(screen.getByText("Answer sent")).toBeInTheDocument();
    expect(screen.queryByRole("alert")).toBeNull();
  });

  test.each([
    ["everyone", state],
    ["its seat", { ...state, forPlayer: ME }],
  ])("clears the prompt at a state for %s, but only once it is answered", async (_, message) => {
    const { tell } = await askMe();
    await tell(message);
    await bottomIsland();
    expect(screen.getByRole("dialog")).toBeInTheDocument();
    await tell(message);
    expect(screen.queryByRole("dialog")).toBeNull();
  });

  test("ignores a public state once it has had one of its own", async () => {
    const { tell } = await askMe();
    await tell({ ...state, forPlayer: ME });
    await bottomIsland();
    await tell(state);
    expect(screen.getByText("Answer sent")).toBeInTheDocument();
  });

  test("closes the prompt when the engine has died", async () => {
    const { tell } = await askMe();
    await tell({ kind: "fatal", message: "Out of memory." });
    expect(screen.queryByRole("dialog")).toBeNull();
  });

  test("keeps the next prompt through a state", async () => {
    const { tell } = await askMe();
    await bottomIsland();
    await tell({ kind: "prompt", forPlayer: ME, prompt: scryPrompt(["Shock"], { promptId: 8 }) });
    await tell(state);
    expect(player().shown()).toEqual([["Shock"], []]);
  });

  test("lets the player answer again after each rejection, with the arrangement kept", async () => {
    const { tell, received } = await askMe();
    await bottomIsland();
    for (let rejections = 0; rejections < 2; rejections++) {
      await tell({ kind: "error", forPlayer: ME, error });
      await tell(state);
      await tell({ kind: "prompt", forPlayer: ME, prompt });
      expect(screen.getByRole("alert")).toHaveTextContent("Try again.");
      await player().confirm();
    }
    await expect.poll(() => received).toEqual([reply, reply, reply]);
  });

  test("tells the player of a closed socket", async () => {
    const { hangUp } = await askMe();
    await hangUp();
    await bottomIsland();
    expectToldOfClosedSocket();
  });
});
