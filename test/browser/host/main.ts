import "mtg-prompt-kit/styles.css";
import "./host.css";
import type { Envelope, Reply } from "mtg-prompt-kit";
import { createElement, version } from "react";
import { flushSync } from "react-dom";
import { createRoot, hydrateRoot, type Root } from "react-dom/client";
import { deliverFaces } from "./art.tsx";
import { Client, type Scene } from "./Client.tsx";
import { loadFrame } from "./frames.tsx";
import { places } from "./places.ts";
import type { RecipeName } from "./recipes.tsx";
import { sight } from "./sight.ts";
import { survey } from "./survey.ts";
import { view } from "./view.ts";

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
    onDismiss() {
      host.dismissals++;
      host.show({ closed: true });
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
  /** What a recipe gave to its `onDone`. */
  done: [] as unknown[],
  /** The key events that reached the client's own listeners. */
  keys: [] as string[],
  /** How often a library has asked the client to close it. */
  dismissals: 0,
  /** How often the kit has called a bin's `accepts`. */
  timesAsked: 0,
  /** Changes some of the scene, and renders at once. */
  show(change: Scene): void {
    scene = { ...scene, ...change };
    if (change.language) document.documentElement.lang = change.language;
    if (change.dir) document.dir = change.dir;
    if (!root && container.hasChildNodes()) {
      root = hydrateRoot(container, client());
      return;
    }
    root ??= createRoot(scene.frame === "shadowRoot" ? container.attachShadow({ mode: "open" }) : container);
    flushSync(() => root!.render(client()));
  },
  /** Shows a scene with nothing left of the last. */
  start(next: Scene): void {
    flushSync(() => root?.render(null));
    scene = {};
    host.show(next);
  },
  /** Shows one of the stories' recipes in place of the client. Only these tests pay for loading them. */
  async showRecipe(name: RecipeName): Promise<void> {
    const { RECIPES } = await import("./recipes.tsx");
    root ??= createRoot(container);
    flushSync(() => root!.render(null));
    host.done = [];
    flushSync(() => root!.render(RECIPES[name]((answer) => host.done.push(answer))));
  },
  unmount(): void {
    root!.unmount();
    root = undefined;
  },
  loadFrame,
  deliverFaces,
  places,
  sight,
  survey,
  view,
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
