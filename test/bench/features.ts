// The kit's features, played the same way through every interface.
import assert from "node:assert/strict";
import { unmetered, type Meter } from "./meter.ts";
import type { Told } from "./page/shown.ts";
import { firstToLast, onWire, PRINTED_MARK, startOf, type Scene } from "./scenes.ts";

/** A host that can show a prompt. */
export interface Viewer {
  /** Makes the prompt for the next render, and gives its ids. */
  deal: (scene: Scene) => Promise<string[]>;
  render: () => Promise<void>;
  clear: () => Promise<void>;
  shown: () => Promise<string[][]>;
  /** All the words that it shows. */
  words: () => Promise<string>;
  told: () => Promise<Told>;
  /** Whether the host draws the cards, and the kit none. */
  headless?: boolean;
}

/** One that can answer it too. */
export interface Player extends Viewer {
  moveLast: (id: string) => Promise<void>;
  /** Moves a card to the other of two bins, whose index is `pile`. */
  put: (id: string, pile: number) => Promise<void>;
  undo: () => Promise<void>;
  chooseTop: () => Promise<void>;
  setAlways: () => Promise<void>;
  confirm: () => Promise<void>;
  /** Waits for the answer, and gives it in the wire's order. */
  answer: () => Promise<string[][] | undefined>;
  /** What only the kit's own piles offer. */
  gestures?: {
    look: (id: string) => Promise<void>;
    /** A tap on a card's face. */
    tap: (id: string) => Promise<void>;
    /** By its send button, to the other of two bins. */
    send: (id: string) => Promise<void>;
    /** Starts or stops picking in order. */
    togglePicking: () => Promise<void>;
    group: () => Promise<void>;
    takeOne: () => Promise<void>;
    /** The number of rows, of which a group is one. */
    rows: () => Promise<number>;
  };
}

export async function mount(viewer: Viewer, meter: Meter, name: string, scene: Scene): Promise<string[]> {
  await viewer.clear();
  const ids = await viewer.deal(scene);
  await meter(name, viewer.render);
  return ids;
}

export async function playMounts(viewer: Viewer, meter: Meter, size: number): Promise<void> {
  const scenes: Record<string, Scene> = {
    "First mount, of triggers": { prompt: "triggers", size },
    "Mount: triggers": { prompt: "triggers", size },
    "Mount: cards, for Forge": { prompt: "cards", size },
    "Mount: scry, with pictures": { prompt: "scry", size, pictures: true },
    "Mount: with displayCard": { prompt: "cards", size, translated: true },
    "Mount: with defaultAnswer": { prompt: "cards", size, restored: true },
    "Mount: with validate": { prompt: "cards", size, validates: true },
    "Mount: with shownAnswer": { prompt: "cards", size, step: 1 },
    "Mount: a dig, with bins": { prompt: "dig", size },
    "Mount: scry, of Scryfall's cards": { prompt: "scry", size, scryfall: "cards" },
    "Mount: scry, with fromScryfall": { prompt: "scry", size, scryfall: "catalogue", pictures: true },
    ...(!viewer.headless && {
      "Mount: with renderRow": { prompt: "cards", size, ownRow: true },
      "Mount: with renderCard": { prompt: "cards", size, layout: "cards", ownCard: true },
    }),
  };
  for (const [name, scene] of Object.entries(scenes)) {
    const ids = await mount(viewer, meter, name, scene);
    const piles = startOf(scene, scene.restored || scene.step ? firstToLast(ids) : ids);
    assert.deepEqual((await viewer.shown()).flat(), piles.flat(), name);
    if (scene.ownCard || scene.ownRow) assert((await viewer.told()).drawn, name);
    if (scene.scryfall) assert((await viewer.words()).includes(PRINTED_MARK), name);
  }
}

/** Checks that these piles are on screen, and were sent. */
export async function assertAnswer(player: Player, scene: Scene, piles: string[][]): Promise<void> {
  assert.deepEqual(await player.answer(), onWire(scene, piles));
  assert.deepEqual(await player.shown(), piles);
}

async function playCards(player: Player, meter: Meter, size: number): Promise<void> {
  const scene: Scene = { prompt: "cards", size, asks: true, translated: true };
  const ids = await mount(player, meter, "Mount: destination unknown", scene);
  await player.deal(scene);
  await meter("Equal re-render", player.render);
  await meter("Choose the destination", player.chooseTop);
  await meter("Move last", () => player.moveLast(ids[0]!));
  assert.deepEqual(await player.shown(), [firstToLast(ids)]);
  await meter("Undo", player.undo);
  await meter("Confirm, corrected for Forge", player.confirm);
  await assertAnswer(player, scene, [ids]);
}

async function playMemory(player: Player, meter: Meter, size: number): Promise<void> {
  const scene: Scene = { prompt: "triggers", size, remembers: true };
  const ids = await mount(player, meter, "Mount: with an empty memory", scene);
  await player.moveLast(ids[0]!);
  await meter("Always use this order", player.setAlways);
  await meter("Confirm, into storage", player.confirm);
  await assertAnswer(player, scene, [firstToLast(ids)]);

  const waiting: Meter = (name, render) =>
    meter(name, async () => {
      await render();
      await player.answer();
    });
  await mount(player, waiting, "Standing order: mount, countdown and answer", scene);
  // Memory does not tell like triggers apart, so any of its kind may have taken the last place.
  const recalled = await player.shown();
  assert.equal(recalled[0]![0], ids[1], "The order was not recalled.");
  await assertAnswer(player, scene, recalled);

  const more = await mount(player, meter, "Mount: an order recalled in part", { ...scene, size: size + 1 });
  assert.notDeepEqual(await player.shown(), [more], "Nothing was recalled.");
}

async function playGestures(player: Player, meter: Meter, size: number): Promise<void> {
  const { gestures } = player;
  if (!gestures) return;
  const scene: Scene = { prompt: "triggers", size };
  const [a, b, ...rest] = await mount(player, unmetered, "Mount", scene);
  await meter("Pick in order: start", gestures.togglePicking);
  await meter("Pick in order: pick", () => gestures.tap(b!));
  assert.deepEqual((await player.told()).changed, [[b, a, ...rest]]);
  await meter("Pick in order: take it back", () => gestures.tap(b!));
  assert.deepEqual((await player.told()).changed, [[a, b, ...rest]]);
  await gestures.tap(b!);
  await meter("Pick in order: stop", gestures.togglePicking);
  assert.deepEqual(await player.shown(), [[b, a, ...rest]]);
  await player.undo();
  await meter("Look: open and close", () => gestures.look(a!));
  await meter("Group alike", gestures.group);
  const [piles, rows] = [await player.shown(), await gestures.rows()];
  await meter("Take one, and put it down", gestures.takeOne);
  assert.equal(await gestures.rows(), rows + 1);
  await player.confirm();
  await assertAnswer(player, scene, piles);
}

async function playSends(player: Player, meter: Meter, size: number): Promise<void> {
  const { gestures } = player;
  if (!gestures) return;
  const scene: Scene = { prompt: "surveil", size };
  const [a, b, ...rest] = (await mount(player, unmetered, "Mount", scene)) as [string, string, ...string[]];
  await meter("Send: leave a hole", () => gestures.send(a));
  await meter("Send: beside a hole", () => gestures.send(b));
  await meter("Send: back into its hole", () => gestures.send(a));
  await player.confirm();
  await assertAnswer(player, scene, [[a, ...rest], [b]]);
}

async function playValidate(player: Player, meter: Meter, size: number): Promise<void> {
  const scene: Scene = { prompt: "cards", size, validates: true };
  const ids = await mount(player, unmetered, "Mount", scene);
  await meter("validate: a move that it refuses", () => player.moveLast(ids[0]!));
  await player.confirm();
  assert.equal((await player.told()).submitted, undefined, "A refused answer was sent.");
  await meter("validate: Undo, which it allows", player.undo);
  await player.confirm();
  await assertAnswer(player, scene, [ids]);
}

async function playEvents(player: Player, meter: Meter, size: number): Promise<void> {
  const ids = await mount(player, unmetered, "Mount", { prompt: "cards", size, listens: true });
  await meter("onEvent: move last", () => player.moveLast(ids[0]!));
  await meter("onEvent: Undo", player.undo);
  await meter("onEvent: Confirm", player.confirm);
  assert.deepEqual((await player.told()).events, ["move", "undo", "confirm"]);
}

async function playReplay(viewer: Viewer, meter: Meter, size: number): Promise<void> {
  const scene: Scene = { prompt: "cards", size, step: 0 };
  const ids = await mount(viewer, unmetered, "Mount", scene);
  for (const [index, name] of ["shownAnswer: a step", "shownAnswer: the next step"].entries()) {
    await viewer.deal({ ...scene, step: index + 1 });
    await meter(name, viewer.render);
    assert.deepEqual(await viewer.shown(), [firstToLast(ids, index + 1)], name);
  }
}

async function playOwnCard(player: Player, meter: Meter, size: number): Promise<void> {
  const { gestures } = player;
  if (!gestures) return;
  const scene: Scene = { prompt: "cards", size, layout: "cards", ownCard: true };
  const [, second] = await mount(player, unmetered, "Mount", { ...scene, ownLook: true });
  await meter("onLook: a tap", () => gestures.tap(second!));
  assert.equal((await player.told()).looked, second);
  // A small card's step buttons are in the kit's look, which `onLook` replaces.
  const ids = await mount(player, unmetered, "Mount", scene);
  await player.deal(scene);
  await meter("renderCard: equal re-render", player.render);
  await meter("renderCard: move last", () => player.moveLast(ids[0]!));
  assert.deepEqual(await player.shown(), [firstToLast(ids)]);
}

async function playOwnRow(player: Player, meter: Meter, size: number): Promise<void> {
  if (player.headless) return;
  const scene: Scene = { prompt: "cards", size, ownRow: true };
  const ids = await mount(player, unmetered, "Mount", scene);
  await player.deal(scene);
  await meter("renderRow: equal re-render", player.render);
  await meter("renderRow: move last", () => player.moveLast(ids[0]!));
  assert.deepEqual(await player.shown(), [firstToLast(ids)]);
}

async function playBins(player: Player, meter: Meter, size: number): Promise<void> {
  const scene: Scene = { prompt: "dig", size };
  const [a, b, ...rest] = (await mount(player, unmetered, "Mount", scene)) as [string, string, ...string[]];
  await player.deal(scene);
  await meter("bins: equal re-render", player.render);
  await meter("bins: meet the min", () => player.put(a, 1));
  await meter("bins: reach the max", () => player.put(b, 1));
  assert.deepEqual(await player.shown(), [rest, [a, b]]);
  await meter("bins: Undo, from a full bin", player.undo);
  await meter("bins: Confirm", player.confirm);
  await assertAnswer(player, scene, [[b, ...rest], [a]]);
}

async function playScryfall(player: Player, meter: Meter, size: number): Promise<void> {
  const scenes: Record<string, Scene> = {
    "Scryfall's cards": { prompt: "scry", size, scryfall: "cards" },
    fromScryfall: { prompt: "scry", size, scryfall: "catalogue", pictures: true },
  };
  for (const [name, scene] of Object.entries(scenes)) {
    const [first, ...rest] = (await mount(player, unmetered, "Mount", scene)) as [string, ...string[]];
    await player.deal(scene);
    await meter(`${name}: equal re-render`, player.render);
    await meter(`${name}: send`, () => player.put(first, 1));
    assert.deepEqual(await player.shown(), [rest, [first]], name);
  }
}

const PLAYS = [
  playMounts,
  playCards,
  playMemory,
  playGestures,
  playSends,
  playValidate,
  playEvents,
  playReplay,
  playOwnCard,
  playOwnRow,
  playBins,
  playScryfall,
];

export async function playFeatures(player: Player, meter: Meter, size: number): Promise<void> {
  for (const play of PLAYS) await play(player, meter, size);
}
