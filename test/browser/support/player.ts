import { expect, type Locator } from "@playwright/test";
import { isUncovered, pointOn } from "./geometry.ts";
import type { Piles } from "./host.ts";
import type { Point, Pointer } from "./pointers.ts";

/** For this many milliseconds after a drag, dnd-kit swallows clicks. */
export const DEAF_AFTER_DRAG = 50;

/** Someone who sees one prompt, and acts on it with one pointer and a keyboard. Items are named by their ids. */
export class Player {
  /** The card under the pointer in a drag, and the gap that it would fill. */
  readonly ghost: Locator;
  readonly gap: Locator;

  constructor(
    readonly prompt: Locator,
    readonly pointer: Pointer,
  ) {
    this.ghost = prompt.locator(".mpk-ghost > div");
    this.gap = prompt.locator(".mpk-gap").filter({ visible: true });
  }

  item(id: string): Locator {
    return this.prompt.locator(`[data-item-id="${id}"]`);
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

  async expectShown(piles: Piles): Promise<void> {
    await expect.poll(() => this.shown()).toEqual(piles);
  }

  async expectInView(target: Locator): Promise<void> {
    await expect.poll(() => isUncovered(target), `${String(target)} is in view`).toBe(true);
  }

  async click(...names: (string | RegExp)[]): Promise<void> {
    for (const name of names) await this.button(name).click();
  }

  async press(...keys: string[]): Promise<void> {
    for (const key of keys) await this.prompt.page().keyboard.press(key);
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

  /** Waits until clicks count again after a drag. */
  async recover(): Promise<void> {
    // Timers of one length fire in the order they were set, so this outlasts dnd-kit's however slow the machine.
    await this.prompt
      .page()
      .evaluate((delay) => new Promise((done) => setTimeout(done, delay)), DEAF_AFTER_DRAG);
  }

  /** Drags to the share `down` of the way down a target, where it rests before the drag. */
  async drag(from: string | Point, onto: Locator, down?: number): Promise<void> {
    const to = await pointOn(onto, down);
    await this.lift(from);
    await this.drop(to);
  }
}
