import { CONTENDERS, nameOf, type Contender, type Peer } from "../contenders.ts";
import { multiple, printTable, verdict } from "../markdown.ts";
import { PROMPTS, titleOf, type Scene } from "../scenes.ts";
import { compare, DRAG, TOTAL, type Comparison } from "./compare.ts";
import { printCosts } from "./costs.ts";
import type { Suite } from "./suite.ts";

/** How many times the kit's cost each peer's is meant to be, by the number of items. */
const TARGETS = new Map<Peer, Record<number, number>>([
  ["dnd-kit:plain", { 3: 1.3, 50: 2, 250: 3 }],
  ["pangea:plain", { 3: 1.2, 50: 1.5, 250: 2 }],
  ["pragmatic:face", { 3: 1.1, 50: 2, 250: 3 }],
  ["windowed:face", { 3: 1.5, 50: 1.5, 250: 1.3 }],
]);

/** Every library also runs with its plain row, which is its cheapest, so that the best peer is among them. */
const RUNNERS = CONTENDERS.filter((who) => who === "kit" || TARGETS.has(who) || who.endsWith(":plain"));

function printHeadline({ scenes, contenders, ratio }: Comparison): void {
  if (!contenders.includes("kit")) return;
  const peers = contenders.filter((who) => who !== "kit");
  const reorders = scenes.filter(({ prompt }) => prompt !== "scry");
  printTable(
    "Headline: mount and drag, in main-thread CPU",
    ["Peer's cost, as a multiple of ours", ...reorders.map(titleOf)],
    [...TARGETS]
      .filter(([peer]) => peers.includes(peer) && reorders.length > 0)
      .map(([peer, targets]) => [
        nameOf(peer),
        ...reorders.map((scene) => {
          const [times, target] = [ratio(peer, scene, TOTAL), targets[scene.size]];
          return multiple(times) + (target ? ` (${target}: ${verdict(times >= target)})` : "");
        }),
      ]),
  );

  function best(among: Contender[], scene: Scene, measure: string): string {
    const [who] = among.toSorted((a, b) => ratio(a, scene, measure) - ratio(b, scene, measure));
    return who ? `${nameOf(who)}: ${multiple(ratio(who, scene, measure))}` : "";
  }
  printTable(
    "The best peer, and its cost as a multiple of ours",
    ["", TOTAL, DRAG],
    (peers.length > 0 ? scenes : []).map((scene) => [
      titleOf(scene),
      best(peers, scene, TOTAL),
      best(peers, scene, DRAG),
    ]),
  );
}

/** A suite that compares these contenders on these prompts, unless the options name others. */
function comparing(name: string, contenders: Contender[], prompts: readonly Scene["prompt"][]): Suite {
  return async (run) => {
    const comparison = await compare(name, run, run.contenders ?? contenders, run.prompts ?? prompts);
    return () => {
      printHeadline(comparison);
      printCosts(comparison);
    };
  };
}

export const headlineSuite = comparing("headline", RUNNERS, ["cards", "triggers"]);
export const peersSuite = comparing("peers", CONTENDERS, PROMPTS);
