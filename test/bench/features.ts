// The kit's features, played the same way through every interface.
import assert from "node:assert/strict";
import { unmetered, type Meter } from "./meter.ts";
import { firstToLast, onWire, startOf, type Scene } from "./scenes.ts";

/** A host that can show a prompt. */
export interface Viewer {
  /** Makes the prompt for the next render, and gives its ids. */
  deal: (scene: Scene) => Promise<string[]>;
  render: () => Promise<void>;
  clear: () => Promise<void>;
  shown: () => Promise<string[][]>;
}

/** One that can answer it too. */
export interface Player extends Viewer {
  moveLast: (id: string) => Promise<void>;
  undo: () => Promise<void>;
  chooseTop: () => Promise<void>;
  setAlways: () => Promise<void>;
  confirm: () => Promise<void>;
  /** Waits for the answer, and gives it in the wire's order. */
  answer: () => Promise<string[][] | undefined>;
  /** What only the kit's own piles offer. */
  gestures?: {
    look: (id: string) => Promise<void>;
    pickFirst: (id: string) => Promise<void>;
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
  };
  for (const [name, scene] of Object.entries(scenes)) {
    const ids = await mount(viewer, meter, name, scene);
    const piles = startOf(scene, scene.restored ? firstToLast(ids) : ids);
    assert.deepEqual((await viewer.shown()).flat(), piles.flat(), name);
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
  await meter("Pick in order: start, one pick, stop", () => gestures.pickFirst(b!));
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

export async function playFeatures(player: Player, meter: Meter, size: number): Promise<void> {
  for (const play of [playMounts, playCards, playMemory, playGestures]) await play(player, meter, size);
}
