import { expect, type Locator } from "@playwright/test";
import { isUncovered, pointOn } from "./geometry.ts";
import type { Piles } from "./host.ts";
import { MARKUP, saysMore } from "./markup.ts";
import type { Point, Pointer } from "./pointers.ts";

/** Someone who sees one prompt, and acts on it with one pointer and a keyboard. Items are named by their ids. */
export class Player {
  /** The card under the pointer in a drag, and the gap that it would fill. */
  readonly ghost: Locator;
  readonly gap: Locator;
  /** What a tap on a face opens. */
  readonly look: Locator;

  constructor(
    readonly prompt: Locator,
    readonly pointer: Pointer,
  ) {
    this.ghost = prompt.locator(MARKUP.ghost);
    this.gap = prompt.locator(MARKUP.gap).filter({ visible: true });
    this.look = prompt.getByRole("dialog");
  }

  /** The same player, before a prompt that the client has put in an iframe. */
  inIframe(): Player {
    return new Player(this.prompt.page().frameLocator("iframe").locator("[data-prompt]"), this.pointer);
  }

  item(id: string): Locator {
    return this.prompt.locator(`[data-item-id="${id}"]`);
  }

  face(id: string): Locator {
    return this.item(id).locator(MARKUP.face);
  }

  /** The button that picks an item up. */
  grip(id: string): Locator {
    return this.item(id).getByRole("button").first();
  }

  button(name: string | RegExp): Locator {
    return this.prompt.getByRole("button", { name, exact: true });
  }

  /** A pile with the space around it, which an empty one has too. */
  bin(zone: string): Locator {
    return this.prompt.locator(`[data-pile="${zone}"]`).locator("..");
  }

  shown(): Promise<Piles> {
    return this.prompt
      .locator("[data-pile]")
      .evaluateAll((piles) =>
        piles.map((pile) =>
          [...pile.querySelectorAll<HTMLElement>("[data-item-id]")].map(({ dataset }) => dataset["itemId"]!),
        ),
      );
  }

  /** The rank that each of these items shows. */
  ranks(ids: readonly string[]): Promise<string[]> {
    return this.prompt.evaluate(
      (root, wanted) => wanted.map((id) => root.querySelector(`[data-item-id="${id}"] button`)!.textContent),
      ids,
    );
  }

  /** Whether a bin shows the sign that its pile goes on. */
  saysMore(zone = "order"): Promise<boolean> {
    return this.prompt.locator(`[data-zone="${zone}"]`).evaluate(saysMore);
  }

  async expectShown(piles: Piles): Promise<void> {
    await expect.poll(() => this.shown()).toEqual(piles);
  }

  async expectInView(target: Locator): Promise<void> {
    await expect.poll(() => isUncovered(target), `${String(target)} is in view`).toBe(true);
  }

  async click(...names: (string | RegExp)[]): Promise<void> {
    for (const name of names) await this.button(name).click();
  }

  /** Opens an item's look, and clicks one of its buttons there. A pointer gets to those with no place of their own so. */
  async clickInLook(id: string, name: string | RegExp): Promise<void> {
    await this.face(id).click();
    await this.look.getByRole("button", { name, exact: true }).click();
  }

  async press(...keys: string[]): Promise<void> {
    for (const key of keys) await this.prompt.page().keyboard.press(key);
  }

  /** Waits for cards to finish gliding. */
  async settle(): Promise<void> {
    await this.prompt.evaluate((root) =>
      Promise.allSettled(root.getAnimations({ subtree: true }).map(({ finished }) => finished)),
    );
  }

  /** Presses on an item, or at a point, and moves just far enough to start a drag. Returns where the pointer is. */
  async lift(from: string | Point): Promise<Point> {
    const at = typeof from === "string" ? await pointOn(this.item(from), 0.3) : from;
    const nudged = { x: at.x + 20, y: at.y };
    await this.pointer.press(at);
    await this.pointer.moveTo(nudged);
    await expect(this.ghost).toBeVisible();
    return nudged;
  }

  /** Ends a drag, with no pause before the release. */
  async drop(at?: Point): Promise<void> {
    await (at ? this.pointer.releaseAt(at) : this.pointer.release());
    await this.recover();
  }

  /** Waits out the task of a drag's release, whose own click is swallowed. */
  async recover(): Promise<void> {
    await this.prompt.page().evaluate(() => new Promise((done) => setTimeout(done)));
  }

  /** Drags to the share `down` of the way down a target and `across` it, where it rests before the drag. */
  async drag(from: string | Point, onto: Locator, down?: number, across?: number): Promise<void> {
    const to = await pointOn(onto, down, across);
    await this.lift(from);
    await this.drop(to);
  }
}
