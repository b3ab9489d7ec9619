import { expect, type Locator, type Page } from "@playwright/test";
import { pilesOf, type Piles } from "../../support/host.ts";
import { Player } from "../../support/player.ts";
import { finger } from "../../support/pointers.ts";
import { test as base } from "../../support/test.ts";
import type { Scene } from "../client/Game.tsx";
import { Gestures } from "./gestures.ts";

export { LAPTOP, PHONE, PHONE_ON_ITS_SIDE } from "../../stacks/screens.ts";

/** The client in `../client`, and the engine behind it. */
export class Game {
  readonly chat: Locator;

  constructor(readonly page: Page) {
    this.chat = page.getByRole("textbox", { name: "Chat" });
  }

  async open(prompt: Scene["prompt"], scene: Scene = {}): Promise<void> {
    await this.show({ prompt, ...scene });
  }

  /** What crosses to the page is parsed afresh, as a prompt from a socket is. */
  async show(change: Scene): Promise<void> {
    await this.page.evaluate((json) => window.game.show(JSON.parse(json)), JSON.stringify(change));
  }

  async answers(): Promise<Piles[]> {
    return (await this.page.evaluate(() => window.game.replies)).map(pilesOf);
  }

  /** Checks every answer that the engine has got so far. */
  async expectAnswers(...answers: Piles[]): Promise<void> {
    expect(await this.answers()).toEqual(answers);
  }
}

/** On a touch screen the player's pointer is a finger. */
export const test = base.extend<{ game: Game; gestures: Gestures }>({
  async game({ page }, provide) {
    await page.goto("/cases/");
    await provide(new Game(page));
  },
  player: ({ player, hasTouch, devtools }, provide) =>
    provide(hasTouch ? new Player(player.prompt, finger(devtools)) : player),
  gestures: ({ player, hasTouch, devtools }, provide) => provide(new Gestures(player, hasTouch, devtools)),
});

export { expect };
