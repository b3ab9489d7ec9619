import assert from "node:assert/strict";
import { nameOf, type Contender } from "../contenders.ts";
import { control, drag, dragUpward, planDrag, render } from "../gestures.ts";
import { unmetered, type Meter } from "../meter.ts";
import type { Geometry, readLook } from "../page/geometry.ts";
import { Samples } from "../samples.ts";
import { lastToFirst, onWire, startOf, titleOf, type Scene } from "../scenes.ts";
import type { Tab } from "../tab.ts";
import { eachRound, type Run } from "./suite.ts";

const DRAG_PHASES = ["Pick-up", "Moves", "Drop"];
/** Only an upward drag has this phase. It counts, since a list that draws few rows at first pays for more here. */
const SCROLL = "Scroll to the end";
const PAINT = "First paint";
export const DRAG = "Drag alone";
export const TOTAL = "Mount and drag";
export const MEASURES = [PAINT, "Mount", SCROLL, ...DRAG_PHASES, DRAG, TOTAL];

/** A windowed list places its rows on whole pixels. */
const ROUNDING = 2;

export interface Comparison {
  scenes: Scene[];
  contenders: Contender[];
  of: (who: Contender, scene: Scene) => Samples;
  /** A median as a multiple of the kit's. It is NaN where either has not run. */
  ratio: (who: Contender, scene: Scene, measure: string) => number;
}

/** How the kit lays a scene out, and how that looks. */
interface Model {
  geometry: Geometry;
  look: ReturnType<typeof readLook>;
}

async function readModel(tab: Tab, scene: Scene): Promise<Model> {
  await render(tab, unmetered, "Mount", scene);
  return { geometry: await tab.ask("geometry"), look: await tab.ask("look") };
}

async function assertShown(tab: Tab, who: Contender, piles: string[][]): Promise<void> {
  const shown = await tab.ask("shown");
  // A window holds only the start of a long pile, but must hold all that the drag touched.
  const drawn = who.startsWith("windowed") ? Math.max(5, shown[0]!.length) : Infinity;
  assert.deepEqual(
    shown,
    piles.map((ids) => ids.slice(0, drawn)),
  );
}

/** A copy that has drifted from the kit's look would make every ratio a comparison of two different things. */
async function assertLook(tab: Tab, { look: ours }: Model): Promise<void> {
  const theirs = await tab.ask("look");
  assert.deepEqual(
    theirs.map(({ piece }) => piece),
    ours.map(({ piece }) => piece),
  );
  for (const [index, { piece, box }] of ours.entries()) {
    const copy = theirs[index]!.box;
    assert(
      box.every((px, side) => Math.abs(px - copy[side]!) <= ROUNDING),
      `In page/skins/face.tsx, "${piece}" is at ${copy.join(", ")}, and in the kit at ${box.join(", ")}.`,
    );
  }
}

/** Makes the scene's drag, and gives the piles that it must leave. */
async function dragOne(tab: Tab, meter: Meter, scene: Scene, ids: string[]): Promise<string[][]> {
  if (scene.upward) {
    await dragUpward(tab, meter, ids);
    return [lastToFirst(ids)];
  }
  const { piles, ...path } = await planDrag(tab, scene, ids);
  await drag(tab, meter, path);
  assert.equal(await tab.ask("scrolled"), 0, "The drag scrolled the list.");
  return piles;
}

async function play(tab: Tab, meter: Meter, who: Contender, scene: Scene, model: Model): Promise<void> {
  await tab.ask("clear");
  const wearsFace = who === "floor" || who.endsWith(":face");
  const ids = await render(tab, meter, "Mount", scene, wearsFace ? model.geometry : undefined);
  await assertShown(tab, who, startOf(scene, ids));
  assert.equal(
    await tab.ask("pictures"),
    scene.pictures ? scene.size : 0,
    "The mount left pictures to load.",
  );
  if (wearsFace) await assertLook(tab, model);

  const piles = await dragOne(tab, meter, scene, ids);
  await assertShown(tab, who, piles);
  await tab.ask("click", control("confirm"));
  assert.deepEqual(await tab.ask("submitted"), onWire(scene, piles));
}

function addSums(samples: Samples, { upward }: Scene): void {
  const sum = (phases: string[]): number =>
    phases.reduce((ms, phase) => ms + (samples.of(phase).at(-1) ?? NaN), 0);
  samples.add(DRAG, sum(DRAG_PHASES));
  const before = upward ? ["Mount", SCROLL] : ["Mount"];
  samples.add(TOTAL, sum([...before, ...DRAG_PHASES]));
}

/** Has each contender mount each scene, and drag one card in it. */
export async function compare(
  name: string,
  run: Run,
  chosen: Contender[],
  scenes: Scene[],
): Promise<Comparison> {
  const contenders: Contender[] = run.against ? [...chosen, "other"] : chosen;
  const models = new Map<Scene, Model>();
  for (const scene of scenes) models.set(scene, await run.withTab("kit", (tab) => readModel(tab, scene)));
  const results = new Map(
    scenes.map((scene) => [scene, new Map(contenders.map((who) => [who, new Samples()]))]),
  );
  const of: Comparison["of"] = (who, scene) => results.get(scene)!.get(who) ?? new Samples();

  for (const [scene, round] of eachRound(name, run.rounds, scenes)) {
    for (const turn of contenders.keys()) {
      // Each round starts with another contender.
      const who = contenders[(turn + round) % contenders.length]!;
      const samples = of(who, scene);
      await run.withTab(who, async (tab) => {
        const meter = run.meter(tab, samples, `${nameOf(who)}; ${titleOf(scene)}`);
        if (run.warm) await play(tab, unmetered, who, scene, models.get(scene)!);
        await play(tab, meter, who, scene, models.get(scene)!);
        samples.add(PAINT, tab.firstPaint());
        addSums(samples, scene);
      });
    }
  }
  const ratio: Comparison["ratio"] = (who, scene, measure) =>
    of(who, scene).median(measure) / of("kit", scene).median(measure);
  return { scenes, contenders, of, ratio };
}
