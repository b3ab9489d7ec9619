import { deepStrictEqual } from "node:assert";
import { expect } from "@playwright/test";
import fc from "fast-check";
import type { Scene } from "../host/Client.tsx";
import type { Row, Spot, View } from "../host/view.ts";
import { pilesOf, type Host, type Rules } from "./host.ts";
import type { Player } from "./player.ts";
import type { Point } from "./pointers.ts";
import { shifts } from "./stillness.ts";

type Prompt = NonNullable<Scene["prompt"]>;

export interface Playground {
  layout: NonNullable<Scene["layout"]>;
  prompts: readonly Prompt[];
  screens: readonly { width: number; height: number }[];
  /** The host's `bins`, for every prompt. */
  rules?: Rules;
}

const KEYS = ["ArrowUp", "ArrowDown", "ArrowLeft", "ArrowRight", "Home", "End", "PageDown"]
  .flatMap((key) => [key, `Shift+${key}`])
  .concat("Space", "Space", "Space", "Enter", "Escape", "Tab", "1", "2", "3", "5");

function idsOf({ input }: Prompt): string[] {
  const { items, cards } = input as Partial<Record<"items" | "cards", { id: string }[]>>;
  return (items ?? cards)!.map(({ id }) => id);
}

const SEND = /^Move (?!all ).+ to /;

/** The order that a pile shows. While picking it is the picks by their numbers, and then the rest as they lie. */
function inOrder(rows: readonly Row[]): Row[] {
  const picks = rows.filter(({ isPicked }) => isPicked);
  return [
    ...picks.toSorted((one, other) => parseInt(one.rank) - parseInt(other.rank)),
    ...rows.filter(({ isPicked }) => !isPicked),
  ];
}

function dueRanks(rows: readonly Row[], picking: boolean): string[] {
  let last = 0;
  return rows.map(({ ids, isPicked }) => {
    const first = last + 1;
    last += ids.length;
    return picking && !isPicked ? "" : [...new Set([first, last])].join("-");
  });
}

/** The items of each bin in which no card is left in view once these are sent. Such a bin scrolls to one. */
function idsBehindHoles({ piles, places, pileViews }: View, sent: readonly string[]): string[] {
  return piles.flatMap((pile, bin) => {
    const { top, bottom } = pileViews[bin]!;
    const left = pile.filter((id) => !sent.includes(id));
    const showsOne = left.some((id) => {
      const [, y = NaN, , height = NaN] = places[`${id}: li`] ?? [];
      return y + height / 2 > top && y + height / 2 < bottom;
    });
    return showsOne ? [] : left;
  });
}

/** Plays at random, and checks the screen after each gesture. */
export class Monkey {
  /** How often each thing happened: an action that moved a card, a look, an answer, a turn in some shape. */
  readonly tally = new Map<string, number>();
  private dice: number[] = [];
  private prompt!: Prompt;
  private prompts = 0;
  private answers = 0;
  private view!: View;
  private where = "";
  /** Where Confirm has been since the prompt or the screen last changed. */
  private confirm: Point | undefined;

  /** How often each action is chosen, and what it does. */
  private readonly actions: Record<string, [weight: number, act: () => Promise<unknown>]> = {
    drag: [10, () => this.drag(this.view.faces)],
    "drag, cancelled": [2, () => this.cancelDrag()],
    "drag, interrupted": [2, () => this.drag(this.view.faces, () => this.interrupt())],
    tap: [4, () => this.tap()],
    place: [5, () => this.tap(this.buttons(/Pick up/)).then(() => this.tap())],
    look: [6, () => this.lookAndMove(this.view.faces, /^Move/)],
    pick: [5, () => this.pickInOrder()],
    button: [14, () => this.tap(this.buttons(/^(?!Confirm)/))],
    send: [8, () => this.tap(this.buttons(SEND))],
    grouping: [4, () => this.tap(this.buttons(/^(Group alike|Ungroup|Details)/))],
    "take one": [5, () => this.takeOne()],
    key: [34, () => this.player.press(this.pick(KEYS))],
    undo: [6, () => this.player.press("Control+z")],
    confirm: [2, () => this.answer()],
    swap: [2, () => this.swap()],
    resize: [2, () => this.resize()],
  };

  constructor(
    private readonly host: Host,
    private readonly player: Player,
    private readonly playground: Playground,
  ) {}

  async play(seed: number, turns: number): Promise<void> {
    const weighted = Object.entries(this.actions).flatMap(([name, [times]]) => Array(times).fill(name));
    this.dice = fc.sample(fc.noBias(fc.nat()), { seed, numRuns: turns * 12 + 2 });
    this.answers = 0;
    await this.host.open(null, { autoFocus: true, layout: this.playground.layout });
    if (this.playground.rules) await this.host.setRules(this.playground.rules);
    await this.resize();
    await this.swap();
    await this.see();
    for (let turn = 1; turn <= turns; turn++) {
      const name: string = this.pick(weighted);
      const [before, prompt] = [this.view, this.prompt];
      this.where = `seed ${seed}, action ${turn} (${name})`;
      await this.actions[name]![1]();
      await this.see();
      this.count(this.view.shape);
      if (this.prompt === prompt && this.hasMovedSince(before)) this.count(name, "move");
      if (this.view.spoken !== before.spoken) this.countRulings(name);
    }
  }

  private count(...events: string[]): void {
    for (const event of events) this.tally.set(event, (this.tally.get(event) ?? 0) + 1);
  }

  private countRulings(action: string): void {
    const { spoken } = this.view;
    if (/cannot go to|is full/.test(spoken)) this.count(`${action}, refused`);
    if (/moved to .* moved to/.test(spoken)) this.count(`${action}, swapped`);
  }

  private ruleOf(pile: number): Rules[string] {
    const { zones = [] } = this.prompt.input as { zones?: string[] };
    return this.playground.rules?.[zones[pile] ?? ""] ?? {};
  }

  /** A bin with no order is answered as its cards came. */
  private asAnswered(piles: readonly string[][]): string[][] {
    return piles.map((ids, pile) =>
      this.ruleOf(pile).ordered === false ? idsOf(this.prompt).filter((id) => ids.includes(id)) : ids,
    );
  }

  private checkRules(): void {
    for (const [pile, ids] of this.view.piles.entries()) {
      const { max = Infinity, refuses = [] } = this.ruleOf(pile);
      this.check(ids.slice(max), [], "no bin has more than its max");
      this.check(
        ids.filter((id) => refuses.includes(id)),
        [],
        "no bin has a card that it refuses",
      );
    }
  }

  private hasMovedSince({ pending }: View): boolean {
    return pilesOf(this.view.pending).join("|") !== pilesOf(pending).join("|");
  }

  /** Node's assertions, since Playwright keeps a step for each of its own. */
  private check(actual: unknown, expected: unknown, rule: string): void {
    deepStrictEqual({ [`${this.where}: ${rule}`]: actual }, { [`${this.where}: ${rule}`]: expected });
  }

  private async see(): Promise<void> {
    // As text, which crosses from the page several times faster than an object.
    const seen = await this.host.page.evaluate(async () => JSON.stringify(await window.host.view()));
    const view: View = (this.view = JSON.parse(seen));
    const piles = view.rows.map(inOrder);
    const order = piles.map((rows) => rows.flatMap(({ ids }) => ids));
    this.check(view.piles.flat().toSorted(), idsOf(this.prompt).toSorted(), "every item is there once");
    this.check(view.unseen, [], "every item can be seen");
    this.check(
      piles.map((rows) => rows.map(({ rank }) => rank)),
      piles.map((rows, pile) => {
        const { ordered = true, max } = this.ruleOf(pile);
        return ordered && max !== 1 ? dueRanks(rows, view.picking) : rows.map(() => "");
      }),
      "ranks follow the order",
    );
    this.checkRules();
    this.check(view.leftovers, 0, "nothing is left of a drag");
    this.check(pilesOf(view.pending), this.asAnswered(order), "what is shown is what would be sent");
    this.check(view.look === "cut", false, "a look is not cut off");
    this.check(view.confirm, (this.confirm ??= view.confirm), "Confirm stays where it is");

    const sent = view.replies.slice(this.answers);
    if (sent.length === 0) return;
    this.check(sent.map(pilesOf), [this.asAnswered(view.piles)], "what is shown is what was sent, once");
    this.answers++;
    this.count("answer");
    await this.swap();
    await this.see();
  }

  private pick<Choice>(choices: readonly Choice[]): Choice {
    return choices[this.dice.pop()! % choices.length]!;
  }

  private anywhere(): Point {
    const { faces, bins } = this.view;
    return this.pick([...faces, ...faces, ...bins, { x: 2, y: 2 }]);
  }

  private buttons(name: RegExp, among = this.view.buttons): Spot[] {
    return among.filter((button) => name.test(button.name));
  }

  private async tap(spots: readonly Spot[] = []): Promise<void> {
    const { pointer } = this.player;
    const before = this.view;
    const spot: Spot | undefined = this.pick(spots);
    const { x, y } = spot ?? this.anywhere();
    await Promise.all([pointer.press({ x, y }), pointer.release()]);
    await this.see();
    if (spot && SEND.test(spot.name)) this.checkSend(before);
    else if (before.picking && this.view.picking && before.faces.includes(spot))
      this.check(shifts(before.places, this.view.places), [], "a pick moves nothing");
  }

  private checkSend(before: View): void {
    // A list has no holes, and the cards go into order when picking ends.
    if (this.playground.layout === "list" || before.picking) return;
    const { piles, places } = this.view;
    const sent = piles.flatMap((pile, bin) => pile.filter((id) => !before.piles[bin]!.includes(id)));
    const mayMove = [...sent, ...idsBehindHoles(before, sent)];
    this.check(shifts(before.places, places, mayMove), [], "a send moves no other card, button or bin");
    if (sent.length > 0) this.count("still send");
  }

  private async answer(): Promise<void> {
    await expect(this.player.button("Confirm"), "Confirm arms").toBeEnabled();
    await this.see();
    await this.tap(this.buttons(/^Confirm/));
  }

  private async drag(spots: readonly Point[], meanwhile?: () => Promise<unknown>): Promise<void> {
    const { pointer } = this.player;
    if (spots.length === 0) return;
    const [{ x, y }, to] = [this.pick(spots), this.anywhere()];
    await Promise.all([pointer.press({ x, y }), pointer.moveTo({ x: x + 20, y })]);
    await meanwhile?.();
    await pointer.releaseAt({ x: to.x, y: to.y });
  }

  private async cancelDrag(): Promise<void> {
    const before = this.view;
    await this.drag(before.faces, () => this.player.press("Escape"));
    await this.see();
    // While picking there is no drag, and a release on the same card picks it.
    if (!before.picking) this.check(this.view.piles, before.piles, "nothing moved");
  }

  private interrupt(): Promise<unknown> {
    return this.pick([
      () => this.swap(),
      () => this.resize(),
      () => this.host.show({ prompt: this.prompt }),
      () => this.player.press(this.pick(KEYS)),
    ])();
  }

  private async lookAndMove(faces: readonly Spot[], button: RegExp): Promise<void> {
    const before = this.view;
    if (faces.length === 0) return;
    await this.tap(faces);
    if (before.holding || before.picking || this.view.look === "none") return;
    this.check(this.view.piles, before.piles, "a look moves nothing");
    this.count("open look");
    await this.tap(this.buttons(button, this.view.lookButtons));
  }

  private async pickInOrder(): Promise<void> {
    if (!this.view.picking) await this.tap(this.buttons(/^Pick in order/));
    for (let picks = 0; picks < 2 && this.view.picking; picks++) await this.tap(this.view.faces);
    if (this.view.picking && this.pick([true, true, false])) await this.tap(this.buttons(/^Pick in order/));
  }

  private async takeOne(): Promise<void> {
    const take = /^Take (one|out)/;
    if (this.view.groups.length + this.buttons(/^Group alike/).length === 0) {
      await this.swap();
      await this.see();
    }
    if (this.view.groups.length === 0) await this.tap(this.buttons(/^Group alike/));
    const [before, handles] = [this.view, this.buttons(take)];
    if (handles.length === 0) await this.lookAndMove(before.groups, take);
    else await (this.pick([true, false]) ? this.tap(handles) : this.drag(handles).then(() => this.see()));
    if (this.view.rows.flat().length === before.rows.flat().length + 1) this.count("one taken out");
    if (this.view.holding) await this.tap();
  }

  private swap(): Promise<void> {
    this.confirm = undefined;
    this.prompt = { ...this.pick(this.playground.prompts), promptId: ++this.prompts };
    return this.host.show({ prompt: this.prompt });
  }

  private resize(): Promise<void> {
    this.confirm = undefined;
    return this.host.page.setViewportSize(this.pick(this.playground.screens));
  }
}
