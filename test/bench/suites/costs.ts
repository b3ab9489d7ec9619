import { nameOf } from "../contenders.ts";
import { figure, multiple, printTable } from "../markdown.ts";
import { titleOf } from "../scenes.ts";
import { DRAG, MEASURES, TOTAL, type Comparison } from "./compare.ts";

/** Prints what a comparison measured, with and without the mount, and then phase by phase. */
export function printCosts({ scenes, contenders, of, ratio }: Comparison): void {
  for (const measure of [TOTAL, DRAG]) {
    printTable(
      `${measure}: main-thread CPU in ms (and as a multiple of the kit's)`,
      ["", ...scenes.map(titleOf)],
      contenders.map((who) => [
        nameOf(who),
        ...scenes.map((scene) => {
          const times = who !== "kit" && ratio(who, scene, measure);
          return figure(of(who, scene).median(measure)) + (times ? ` (${multiple(times)})` : "");
        }),
      ]),
    );
  }
  for (const scene of scenes) {
    const measures = MEASURES.filter((measure) => of(contenders[0]!, scene).has(measure));
    printTable(
      `${titleOf(scene)}, by phase: main-thread CPU in ms`,
      ["", ...measures, "Range"],
      contenders.map((who) => {
        const samples = of(who, scene);
        const range = [Math.min, Math.max].map((end) => figure(end(...samples.of(TOTAL)))).join(" to ");
        return [nameOf(who), ...measures.map((measure) => samples.median(measure)), range];
      }),
    );
  }
}
