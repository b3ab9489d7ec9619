import "mtg-prompt-kit/styles.css";
import "./host.css";
import type { Envelope, Reply } from "mtg-prompt-kit";
import { createElement, version } from "react";
import { flushSync } from "react-dom";
import { createRoot, hydrateRoot, type Root } from "react-dom/client";
import { Client, type Scene } from "./Client.tsx";

export type AnyReply = Reply<unknown, Envelope>;

const container = document.querySelector("#root")!;
let root: Root | undefined;
let scene: Scene = {};

/** Its callbacks are new on every render, as in a careless client. */
function client(): ReturnType<typeof createElement<Scene>> {
  return createElement<Scene>(Client, {
    ...scene,
    onChange(answer) {
      host.pending = answer;
    },
    onSubmit(reply) {
      host.replies.push(reply);
      return scene.onSubmit?.(reply);
    },
  });
}

const host = {
  version,
  createElement,
  /** What the engine got. */
  replies: [] as AnyReply[],
  /** What the engine would get now. */
  pending: undefined as AnyReply | undefined,
  /** The key events that reached the client's own listeners. */
  keys: [] as string[],
  /** Changes some props, and renders at once. */
  show(change: Scene): void {
    scene = { ...scene, ...change };
    if (!root && container.hasChildNodes()) {
      root = hydrateRoot(container, client());
      return;
    }
    root ??= createRoot(scene.within === "shadowRoot" ? container.attachShadow({ mode: "open" }) : container);
    flushSync(() => root!.render(client()));
  },
  unmount(): void {
    root!.unmount();
    root = undefined;
  },
};

for (const type of ["keydown", "keypress", "keyup"] as const) {
  document.addEventListener(type, ({ key }) => host.keys.push(`${type} ${key}`));
}

declare global {
  interface Window {
    host: typeof host;
  }
}

window.host = host;
