import { CONTENDERS, isPeer, nameOf } from "../contenders.ts";
import { multiple, printTable, verdict } from "../markdown.ts";
import { hasBins, PROMPTS, titleOf, type Scene } from "../scenes.ts";
import { compare, DRAG, TOTAL, type Comparison } from "./compare.ts";
import { printCosts } from "./costs.ts";
import type { Suite } from "./suite.ts";

/** A cost as a multiple of the kit's, by the number of items. */
type Ratios = Record<number, number>;

/** The ratios that the kit has reached, and is to keep. */
const REACHED = new Map<Contender, { cold: Ratios; warm: Ratios }>([
  ["dnd-kit:face", { cold: { 3: 1.18, 50: 1.66, 250: 3.28 }, warm: { 3: 1.44, 50: 1.99, 250: 3.99 } }],
  ["pangea:face", { cold: { 3: 1.11, 50: 1.6, 250: 2.89 }, warm: { 3: 1.3, 50: 1.93, 250: 3.71 } }],
  ["windowed:face", { cold: { 3: 1.15, 50: 1.14, 250: 0.92 }, warm: { 3: 1.33, 50: 1.23, 250: 0.95 } }],
  ["pragmatic:face", { cold: { 3: 0.77, 50: 1.05, 250: 2.03 }, warm: { 3: 0.86, 50: 1.19, 250: 2.54 } }],
  ["pragmatic:plain", { cold: { 3: 0.51, 50: 0.57, 250: 0.69 }, warm: { 3: 0.6, 50: 0.63, 250: 0.78 } }],
  ["floor", { cold: { 3: 0.46, 50: 0.51, 250: 0.54 }, warm: { 3: 0.5, 50: 0.51, 250: 0.54 } }],
]);
/** A target is this much of what was reached, since two runs differ by a few percent. */
const TOLERANCE = 0.95;

function targetFor(who: Contender, { size }: Scene, warm: boolean): number | undefined {
  if (who === "other") return TOLERANCE;
  const reached = REACHED.get(who)?.[warm ? "warm" : "cold"][size];
  return reached && reached * TOLERANCE;
}

function printHeadline({ scenes, contenders, of, ratio }: Comparison, warm: boolean): void {
  if (!contenders.includes("kit")) return;
  const peers = contenders.filter(isPeer);
  const reorders = scenes.filter((scene) => !hasBins(scene));
  const line = (name: string, cell: (scene: Scene) => string | number) => [name, ...reorders.map(cell)];

  function cheapest(scene: Scene, measure: string): string {
    const who = peers.toSorted((a, b) => ratio(a, scene, measure) - ratio(b, scene, measure))[0]!;
    return `${multiple(ratio(who, scene, measure))} (${nameOf(who)})`;
  }
  function judged(who: Contender, scene: Scene): string {
    const times = ratio(who, scene, TOTAL);
    const target = targetFor(who, scene, warm);
    if (target === undefined) return multiple(times);
    return `${times.toFixed(3)}x (${target.toFixed(3)}: ${verdict(times >= target)})`;
  }
  const body = [...REACHED.keys(), "other" as const]
    .filter((who) => contenders.includes(who))
    .map((who) => line(nameOf(who), (scene) => judged(who, scene)));
  if (peers.length > 0) body.push(line("The cheapest peer", (scene) => cheapest(scene, TOTAL)));
  body.push(line("The kit, in ms", (scene) => of("kit", scene).median(TOTAL)));
  printTable(
    "Headline: mount and drag, in main-thread CPU",
    ["Cost as a multiple of ours (and the target)", ...reorders.map(titleOf)],
    reorders.length > 0 ? body : [],
  );
  printTable(
    "The cheapest peer, as a multiple of our cost",
    ["", TOTAL, DRAG],
    (peers.length > 0 ? scenes : []).map((scene) => [
      titleOf(scene),
      cheapest(scene, TOTAL),
      cheapest(scene, DRAG),
    ]),
  );
}

function scenesOf(sizes: number[]): Scene[] {
  const reorders = sizes.map((size): Scene => ({ prompt: size === 3 ? "cards" : "triggers", size }));
  return sizes.includes(3) ? [...reorders, { prompt: "scry", size: 3, pictures: true }] : reorders;
}

/** A suite that compares all contenders on these prompts, unless the options name others. */
function comparing(name: string, usualPrompts: readonly Scene["prompt"][]): Suite {
  return async (run) => {
    const { sizes = [3, 50, 250], prompts = usualPrompts, contenders = CONTENDERS } = run;
    const scenes = scenesOf(sizes).filter(({ prompt }) => prompts.includes(prompt));
    const comparison = await compare(name, run, contenders, scenes);
    return () => {
      printHeadline(comparison, run.warm);
      printCosts(comparison);
    };
  };
}

export const headlineSuite = comparing("headline", ["cards", "triggers"]);
export const peersSuite = comparing("peers", PROMPTS);

/** The floor is left out, since it draws no faces as it scrolls. */
export const upwardSuite: Suite = async (run) => {
  const { sizes = [50, 250], contenders = CONTENDERS.filter((who) => who !== "floor") } = run;
  const scenes = sizes.map((size): Scene => ({ prompt: "triggers", size, upward: true }));
  const comparison = await compare("upward", run, contenders, scenes);
  return () => printCosts(comparison);
};
