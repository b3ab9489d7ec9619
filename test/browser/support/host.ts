import { expect, type Locator, type Page } from "@playwright/test";
import type { BinRule } from "mtg-prompt-kit";
import type { Scene } from "../host/Client.tsx";
import type { LIBRARIES } from "../host/libraries.tsx";
import type { AnyReply } from "../host/main.ts";
import type { Build } from "./builds.ts";
import { addTailwind } from "./tailwind.ts";

/** The ids in each pile. A reorder prompt has one pile. */
export type Piles = readonly (readonly string[])[];

/** The prop `bins`, in a form that can cross to the page: `refuses` lists the ids that `accepts` turns down. */
export type Rules = Record<string, Omit<BinRule, "accepts"> & { refuses?: string[] }>;

export function pilesOf(reply: AnyReply): Piles {
  const { output } = "action" in reply ? reply.action : reply;
  return output.type === "scryDecision" ? output.zoneCardIds : [output.orderedIds];
}

/** The game client, which shows prompts and passes the replies on to its engine. */
export class Host {
  /** The box that `chat: true` puts on the page. */
  readonly chat: Locator;

  constructor(
    readonly page: Page,
    private readonly build: Build,
  ) {
    this.chat = page.getByRole("textbox", { name: "Chat" });
  }

  async load(): Promise<void> {
    await this.page.goto(`/${this.build}/`);
  }

  /** Loads the page, and shows a prompt on it. */
  async open(prompt: Scene["prompt"], scene: Scene = {}): Promise<void> {
    await this.load();
    await this.show({ prompt, ...scene });
  }

  /** Returns when the library has finished bringing the prompt in. Only the production build has them. */
  async openInLibrary(
    frame: keyof typeof LIBRARIES,
    prompt: Scene["prompt"],
    scene: Scene = {},
  ): Promise<void> {
    await this.load();
    if (frame !== "mui") await addTailwind(this.page, "before", scene.className);
    await this.show({ prompt, frame, art: "pictures", ...scene });
    await expect(this.page.locator("[data-prompt]")).toBeVisible();
    await this.page.evaluate(() =>
      Promise.allSettled(document.getAnimations().map(({ finished }) => finished)),
    );
  }

  /** What crosses to the page is parsed afresh, as a prompt from a socket is. */
  async show(change: Scene): Promise<void> {
    await this.page.evaluate(async (json) => {
      const scene: Scene = JSON.parse(json);
      await window.host.loadFrame(scene.frame);
      window.host.show(scene);
    }, JSON.stringify(change));
  }

  setRules(rules: Rules): Promise<void> {
    return this.page.evaluate((all) => {
      const entries = Object.entries(all).map(([zone, { refuses, ...rule }]) => {
        if (!refuses) return [zone, rule];
        const accepts = ({ id = "" }): boolean => {
          window.host.timesAsked++;
          return !refuses.includes(id);
        };
        return [zone, { ...rule, accepts }];
      });
      window.host.show({ bins: Object.fromEntries(entries) });
    }, rules);
  }

  /** Shows a scene with nothing left of the last, but for the replies. */
  start(scene: Scene): Promise<void> {
    return this.page.evaluate((json) => window.host.start(JSON.parse(json)), JSON.stringify(scene));
  }

  /** Replaces the client's own rules, with no render. In the frame `page`, a prompt is in `#root > div`. */
  restyle(css: string): Promise<void> {
    return this.page.evaluate((rules) => {
      const sheet = new CSSStyleSheet();
      sheet.replaceSync(rules);
      document.adoptedStyleSheets = [sheet];
    }, css);
  }

  /** Loads the page, on which time then passes only by `page.clock.runFor`. The times of events follow it. */
  async loadWithClockStopped(): Promise<void> {
    await this.page.clock.install({ time: 0 });
    await this.load();
    await this.page.clock.pauseAt(3_600_000);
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

  async answers(): Promise<Piles[]> {
    return (await this.replies()).map(pilesOf);
  }

  /** Checks every answer that the engine has got so far. */
  async expectAnswers(...answers: Piles[]): Promise<void> {
    expect(await this.answers()).toEqual(answers);
  }

  dismissals(): Promise<number> {
    return this.page.evaluate(() => window.host.dismissals);
  }

  keysHeard(): Promise<string[]> {
    return this.page.evaluate(() => window.host.keys);
  }
}
