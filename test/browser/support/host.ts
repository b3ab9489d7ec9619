import { expect, type Page } from "@playwright/test";
import type { Scene } from "../host/Client.tsx";
import type { AnyReply } from "../host/main.ts";
import type { Build } from "./builds.ts";

/** The ids in each pile. A reorder prompt has one pile. */
export type Piles = readonly (readonly string[])[];

export function pilesOf(reply: AnyReply): Piles {
  const { output } = "action" in reply ? reply.action : reply;
  return output.type === "scryDecision" ? output.zoneCardIds : [output.orderedIds];
}

/** The game client, which shows prompts and passes the replies on to its engine. */
export class Host {
  constructor(
    readonly page: Page,
    private readonly build: Build,
  ) {}

  async load(): Promise<void> {
    await this.page.goto(`/${this.build}/`);
  }

  /** Loads the page, and shows a prompt on it. */
  async open(prompt: Scene["prompt"], scene: Scene = {}): Promise<void> {
    await this.load();
    await this.show({ prompt, ...scene });
  }

  /** What crosses to the page is parsed afresh, as a prompt from a socket is. */
  async show(change: Scene): Promise<void> {
    await this.page.evaluate((json) => window.host.show(JSON.parse(json)), JSON.stringify(change));
  }

  /** Makes the client show the next prompt inside `onSubmit`. */
  showOnSubmit(next: Scene["prompt"]): Promise<void> {
    return this.page.evaluate(
      (json) => window.host.show({ onSubmit: () => window.host.show({ prompt: JSON.parse(json) }) }),
      JSON.stringify(next),
    );
  }

  replies(): Promise<AnyReply[]> {
    return this.page.evaluate(() => window.host.replies);
  }

  /** Checks every answer that the engine has got so far. */
  async expectAnswers(...answers: Piles[]): Promise<void> {
    expect((await this.replies()).map(pilesOf)).toEqual(answers);
  }

  keysHeard(): Promise<string[]> {
    return this.page.evaluate(() => window.host.keys);
  }
}
