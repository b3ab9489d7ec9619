import "mtg-prompt-kit/styles.css";
import type { Envelope, Reply } from "mtg-prompt-kit";
import { createElement } from "react";
import { flushSync } from "react-dom";
import { createRoot } from "react-dom/client";
import { deliverFaces } from "./art.tsx";
import { Game, type Scene } from "./Game.tsx";
import { look } from "./sight.ts";
import { survey } from "./survey.ts";

const root = createRoot(document.querySelector("#root")!);
let scene: Scene = {};

const game = {
  /** What the engine got. */
  replies: [] as Reply<unknown, Envelope>[],
  /** Changes some of the scene, and renders at once. */
  show(change: Scene): void {
    scene = { ...scene, ...change };
    document.documentElement.lang = scene.language ?? "en";
    flushSync(() =>
      root.render(createElement(Game, { ...scene, send: (reply) => game.replies.push(reply) })),
    );
  },
  /** Shows a scene with nothing left of the last. */
  start(next: Scene): void {
    flushSync(() => root.render(null));
    scene = {};
    game.show(next);
  },
  deliverFaces,
  look,
  survey,
};

declare global {
  interface Window {
    game: typeof game;
  }
}

window.game = game;
