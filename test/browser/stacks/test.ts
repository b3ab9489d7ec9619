import { readFile } from "node:fs/promises";
import { expect, type Page } from "@playwright/test";
import { compile } from "tailwindcss";
import { pilesOf, type Piles } from "../support/host.ts";
import { Player } from "../support/player.ts";
import { finger } from "../support/pointers.ts";
import { test as base } from "../support/test.ts";
import type { Scene } from "./client/main.tsx";

export { LAPTOP, PHONE, PHONE_ON_ITS_SIDE } from "./screens.ts";

/** What `@import "tailwindcss"` gives a client that uses the shells' classes and these. */
async function tailwindFor(className = ""): Promise<string> {
  const shells = await readFile(new URL("client/shells.tsx", import.meta.url), "utf8");
  const source = await readFile(new URL(import.meta.resolve("tailwindcss/index.css")), "utf8");
  return (await compile(source)).build(`${shells} ${className}`.split(/[\s"]/));
}

/** The client in `client`, and the engine behind it. */
export class Stack {
  constructor(readonly page: Page) {}

  /** Returns when the library has finished bringing the prompt in. */
  async open(scene: Scene, tailwind: "before" | "after" = "before"): Promise<void> {
    await this.page.evaluate(
      ([css, place, json]) => {
        const style = Object.assign(document.createElement("style"), { textContent: css });
        document.head[place === "before" ? "prepend" : "append"](style);
        window.stack.show(JSON.parse(json));
      },
      [
        scene.shell === "mui" ? "" : await tailwindFor(scene.className),
        tailwind,
        JSON.stringify(scene),
      ] as const,
    );
    await expect(this.page.locator("[data-prompt]")).toBeVisible();
    await this.page.evaluate(() =>
      Promise.allSettled(document.getAnimations().map(({ finished }) => finished)),
    );
  }

  dismissals(): Promise<number> {
    return this.page.evaluate(() => window.stack.dismissals);
  }

  /** Checks every answer that the engine has got so far. */
  async expectAnswers(...answers: Piles[]): Promise<void> {
    expect((await this.page.evaluate(() => window.stack.replies)).map(pilesOf)).toEqual(answers);
  }
}

/** On a touch screen the player's pointer is a finger. */
export const test = base.extend<{ stack: Stack }>({
  async stack({ page }, provide) {
    await page.goto("/stacks/");
    await provide(new Stack(page));
  },
  player: ({ player, hasTouch, devtools }, provide) =>
    provide(hasTouch ? new Player(player.prompt, finger(devtools)) : player),
});

export { expect };
