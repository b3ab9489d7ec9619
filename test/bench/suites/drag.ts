import assert from "node:assert/strict";
import { CONTENDERS, type Contender } from "../contenders.ts";
import { click, drag, hover, MOVES, planDrag, render } from "../gestures.ts";
import { figure, items, printTable, verdict } from "../markdown.ts";
import { unmetered, type Meter } from "../meter.ts";
import { Samples } from "../samples.ts";
import type { Tab } from "../tab.ts";
import { eachRound, type Suite } from "./suite.ts";

const PHASES = ["Mount", "Pick-up", "Moves", "Drop"];
const PAINT = "Mount to first paint";
const TOTAL = "Total";
/** A windowed list places its rows on whole pixels. */
const ROUNDING = 2;

/** How many times cheaper than each peer the kit is meant to be. */
const TARGETS: [size: number, measure: string, Partial<Record<Contender, number>>][] = [
  [3, TOTAL, { pangea: 1 }],
  [50, TOTAL, { "dnd-kit": 2, pangea: 1.5 }],
  [250, TOTAL, { "dnd-kit": 3, pangea: 2, pragmatic: 1 }],
  [250, PAINT, { "dnd-kit": 2, pangea: 2, pragmatic: 2 }],
  [1000, TOTAL, { pangea: 2, pragmatic: 1.5 }],
];

/** Plays the scenario, checks the outcome, and gives the scroller's box and the gesture's ends. */
async function play(tab: Tab, meter: Meter, contender: Contender, size: number): Promise<number[]> {
  await tab.ask("clear");
  const ids = await render(tab, meter, "Mount", "triggers", size);
  const { order, ...path } = await planDrag(tab, ids);
  const scroller = await tab.ask("box", ".mpk-piles");
  await drag(tab, meter, path);

  const expected = contender === "floor" ? ids : order;
  const shown = await tab.ask("shown");
  assert.deepEqual(shown, contender === "windowed" ? expected.slice(0, Math.max(3, shown.length)) : expected);
  assert.equal(await tab.ask("scrolled"), 0, "The drag scrolled the list.");
  await hover(tab, '[data-control="confirm"]');
  await click(tab);
  assert.deepEqual((await tab.ask("heard")).submitted, [expected]);
  return [scroller, path.from, path.to].flatMap<number>(Object.values);
}

function report(
  contenders: Contender[],
  sizes: number[],
  of: (who: Contender, size: number) => Samples,
): void {
  const ratio = (peer: Contender, size: number, measure: string): number =>
    of(peer, size).median(measure) / of("kit", size).median(measure);

  printTable(
    `Mount, pick-up, ${MOVES} moves and drop: main-thread CPU in ms (and as a multiple of the kit's)`,
    ["", ...sizes.map(items)],
    contenders.map((who) => [
      CONTENDERS[who].title,
      ...sizes.map((size) => {
        const times = ratio(who, size, TOTAL);
        return (
          figure(of(who, size).median(TOTAL)) + (who !== "kit" && times ? ` (${times.toFixed(2)}x)` : "")
        );
      }),
    ]),
  );
  printTable(
    "Targets: the peer's cost as a multiple of the kit's",
    ["", "Peer", "Target", "Measured", ""],
    TARGETS.flatMap(([size, measure, peers]) =>
      (Object.entries(peers) as [Contender, number][]).flatMap(([peer, target]) => {
        const times = ratio(peer, size, measure);
        const name = `${items(size)}, ${measure.toLowerCase()}`;
        return times
          ? [[name, CONTENDERS[peer].title, `${target}x`, `${times.toFixed(2)}x`, verdict(times >= target)]]
          : [];
      }),
    ),
  );
  const measures = [PAINT, ...PHASES, TOTAL];
  for (const size of sizes) {
    printTable(
      `Phases at ${items(size)}: main-thread CPU in ms`,
      ["", ...measures, "Range of totals"],
      contenders.map((who) => {
        const samples = of(who, size);
        const range = [Math.min, Math.max].map((end) => figure(end(...samples.of(TOTAL)))).join(" to ");
        return [CONTENDERS[who].title, ...measures.map((measure) => samples.median(measure)), range];
      }),
    );
  }
}

export const dragSuite: Suite = async ({ sizes = [3, 50, 250, 1000], contenders, ...run }) => {
  const results = new Map(
    sizes.flatMap((size) => contenders.map((who) => [`${who} ${size}`, new Samples()])),
  );
  const of = (who: Contender, size: number): Samples => results.get(`${who} ${size}`) ?? new Samples();

  for (const { round, size } of eachRound("drag", run.rounds, sizes)) {
    let first: number[] | undefined;
    for (const turn of contenders.keys()) {
      // Each round starts with another contender.
      const who = contenders[(turn + round) % contenders.length]!;
      const samples = of(who, size);
      await run.withTab(who, async (tab) => {
        if (run.warm) await play(tab, unmetered, who, size);
        const layout = await play(tab, run.meter(tab, samples, size), who, size);
        first ??= layout;
        assert(
          first.every((pixels, index) => Math.abs(pixels - layout[index]!) <= ROUNDING),
          `Contenders must have the same scroller and gesture, not ${first.join()} and ${layout.join()}.`,
        );
        samples.add(PAINT, tab.firstPaint());
        samples.add(
          TOTAL,
          PHASES.reduce((sum, phase) => sum + (samples.of(phase).at(-1) ?? NaN), 0),
        );
      });
    }
  }
  return () => report(contenders, sizes, of);
};
