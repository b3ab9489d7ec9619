import { CONTENDERS, isPeer, nameOf, type Peer } from "../contenders.ts";
import { multiple, printTable, verdict } from "../markdown.ts";
import { hasBins, PROMPTS, titleOf, type Scene } from "../scenes.ts";
import { compare, DRAG, TOTAL, type Comparison } from "./compare.ts";
import { printCosts } from "./costs.ts";
import type { Suite } from "./suite.ts";

/** How many times the kit's cost each peer's is meant to be, by the number of items. */
const TARGETS = new Map<Peer, Record<number, number>>([
  ["dnd-kit:face", { 3: 1.6, 50: 2, 250: 4 }],
  ["pangea:face", { 3: 1.4, 50: 1.8, 250: 3 }],
  ["pragmatic:face", { 3: 1, 50: 1.15, 250: 2 }],
  ["windowed:face", { 3: 1.5, 50: 1.45, 250: 1.2 }],
  ["dnd-kit:plain", { 3: 1.3, 50: 1.4, 250: 2.5 }],
]);

function printHeadline({ scenes, contenders, of, ratio }: Comparison): void {
  if (!contenders.includes("kit")) return;
  const peers = contenders.filter(isPeer);
  const reorders = scenes.filter((scene) => !hasBins(scene));
  const line = (name: string, cell: (scene: Scene) => string | number) => [name, ...reorders.map(cell)];

  function cheapest(scene: Scene, measure: string): string {
    const who = peers.toSorted((a, b) => ratio(a, scene, measure) - ratio(b, scene, measure))[0]!;
    return `${multiple(ratio(who, scene, measure))} (${nameOf(who)})`;
  }
  const body = [...TARGETS]
    .filter(([peer]) => peers.includes(peer))
    .map(([peer, targets]) =>
      line(nameOf(peer), (scene) => {
        const [times, target] = [ratio(peer, scene, TOTAL), targets[scene.size]];
        return multiple(times) + (target ? ` (${target}: ${verdict(times >= target)})` : "");
      }),
    );
  if (contenders.includes("floor"))
    body.push(line(nameOf("floor"), (scene) => multiple(ratio("floor", scene, TOTAL))));
  if (peers.length > 0) body.push(line("The cheapest peer", (scene) => cheapest(scene, TOTAL)));
  body.push(line("The kit, in ms", (scene) => of("kit", scene).median(TOTAL)));
  printTable(
    "Headline: mount and drag, in main-thread CPU",
    ["Peer's cost, as a multiple of ours", ...reorders.map(titleOf)],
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

/** A suite that compares all contenders on these prompts, unless the options name others. */
function comparing(name: string, prompts: readonly Scene["prompt"][]): Suite {
  return async (run) => {
    const comparison = await compare(name, run, run.contenders ?? CONTENDERS, run.prompts ?? prompts);
    return () => {
      printHeadline(comparison);
      printCosts(comparison);
    };
  };
}

export const headlineSuite = comparing("headline", ["cards", "triggers"]);
export const peersSuite = comparing("peers", PROMPTS);
