import type { Page } from "@playwright/test";
import type { Box } from "../../src/layout/places.ts";
import { anyOverlap, controlsOf, isInside, type RowModel } from "../layout/controls.ts";
import { ruledScries, type RuledScry } from "../layout/rules.ts";
import { sweep, type Sample } from "../layout/sweep.ts";
import type { Host } from "./support/host.ts";
import { MARKUP } from "./support/markup.ts";
import { FIVE_ZONES, numbered, reorderPrompt, scryPrompt, uneven } from "./support/prompts.ts";
import { LAPTOP, PHONE } from "./support/screens.ts";
import { expect, test } from "./support/test.ts";

const CROWDED: Sample[] = [
  { width: 1455, height: 818, cards: 9, bins: 4, pictures: true, layout: "auto" },
  { width: 390, height: 664, cards: 3, bins: 4, pictures: true, layout: "auto" },
  { width: 1517, height: 441, cards: 12, bins: 3, pictures: true, layout: "auto" },
  { width: 360, height: 640, cards: 3, bins: 5, pictures: true, layout: "auto" },
];

interface MeasuredBin {
  box: Box;
  /** What the model needs to know, as the page has it. */
  model: Omit<RowModel, "cell" | "face" | "buttonSize" | "destinations">;
  /** The first few rows, each with the controls that show at rest. */
  rows: { box: Box; face: Box; controls: Box[] }[];
  /** The label under the last card. */
  lastEnd: Box | undefined;
}

function measureBins(page: Page): Promise<MeasuredBin[]> {
  return page.locator("[data-zone]").evaluateAll(
    (bins, markup) => {
      // The keyboard's focus would show more buttons.
      (document.activeElement as HTMLElement).blur();
      const boxOf = (element: Element): Box => element.getBoundingClientRect().toJSON();
      const shows = (control: Element): boolean =>
        control.checkVisibility({ opacityProperty: true }) && control.clientWidth > 1;
      return bins.map((bin) => {
        const { form, rank, rankHidden, sends, steps } = (bin as HTMLElement).dataset;
        const size = (name: string): number => parseFloat(getComputedStyle(bin).getPropertyValue(name));
        const firstRow = bin.querySelector<HTMLElement>("[data-pile] > li");
        bin.querySelector(markup.scroller)!.scrollTop = firstRow?.offsetTop ?? 0;
        const lastEnd = bin.querySelector('[data-end="last"]');
        return {
          box: boxOf(bin),
          model: {
            form,
            rank,
            showsRank: rankHidden === undefined,
            sends,
            steps: Number(steps),
            send: size("--_send"),
            buttonGap: size("--_button-gap"),
          },
          rows: [...bin.querySelectorAll(`[data-pile] > li:has(${markup.face})`)].map((row) => ({
            box: boxOf(row),
            face: boxOf(row.querySelector(markup.face)!),
            controls: [...row.querySelectorAll("button")].filter(shows).map(boxOf),
          })),
          lastEnd: lastEnd ? boxOf(lastEnd) : undefined,
        } as MeasuredBin;
      });
    },
    { face: MARKUP.face, scroller: MARKUP.scroller },
  );
}

const widthsOf = (boxes: Box[]): number[] => boxes.map(({ width }) => width).toSorted((a, b) => a - b);

function overlapsIn({ box, model, rows, lastEnd }: MeasuredBin): string[] {
  if (rows.length === 0) return [];
  const faults: string[] = [];
  if (anyOverlap(rows.flatMap(({ controls }) => controls))) faults.push("a button lies over another");
  if (!rows.every((row) => row.controls.every((control) => isInside(control, row.box))))
    faults.push("a button leaves its row");
  // A row that is as tall as its text can be taller than any bin.
  if (model.form !== "list" && !rows.some((row) => isInside(row.box, box) && isInside(row.face, box)))
    faults.push("no card is whole");
  if (model.form !== "list" && rows.length === 1 && lastEnd && !isInside(lastEnd, box))
    faults.push("the name of the last end is cut");
  return faults;
}

function differencesFromModel(
  { model, rows }: MeasuredBin,
  destinations: number,
  buttonSize: number,
): string[] {
  // A pile of one or two lacks some of its steps.
  if (rows.length <= 2) return [];
  const { box, face, controls } = rows[1]!;
  const modelled = widthsOf(controlsOf({ ...model, cell: box, face, destinations, buttonSize }));
  const drawn = widthsOf(controls);
  const isAsModelled =
    drawn.length === modelled.length && drawn.every((width, index) => width >= modelled[index]! - 1);
  return isAsModelled
    ? []
    : [`the controls are ${drawn.join()} px wide, and in the model ${modelled.join()}`];
}

/** Presses a button whether or not it shows at rest, as a screen reader can. */
async function press(page: Page, selector: string): Promise<void> {
  await page.locator(selector).first().dispatchEvent("click");
}

/** Measures at the start, with one card in each other bin, and with all cards in the second bin. */
async function faultsIn(host: Host, sample: Sample, buttonSize: number): Promise<string[]> {
  const { page } = host;
  const { width, height, bins, pictures, layout } = sample;
  const cards = uneven(numbered(sample.cards));
  const prompt = bins === 1 ? reorderPrompt(cards) : scryPrompt(cards, { zones: FIVE_ZONES.slice(0, bins) });
  await page.setViewportSize({ width, height });
  await host.start({ prompt, layout, art: pictures ? "pictures" : "text" });

  const measured = await measureBins(page);
  expect(measured).toHaveLength(bins);
  for (let bin = 1; bin < Math.min(bins, cards.length + 1); bin++)
    await press(page, `[data-pile="libraryTop"] ${MARKUP.sendButton(bin)}`);
  measured.push(...(await measureBins(page)));
  if (bins > 1 && cards.length > 1) {
    await press(page, '[data-zone="libraryBottom"] [data-control="moveAll"]');
    measured.push(...(await measureBins(page)));
  }
  const faults = measured.flatMap((bin) => [
    ...overlapsIn(bin),
    ...differencesFromModel(bin, bins - 1, buttonSize),
  ]);
  return [...new Set(faults)].map((fault) => `${fault}: ${JSON.stringify(sample)}`);
}

/** Measures at the start, and after each of a few cards is sent on. */
async function faultsUnderRules({ page }: Host, sample: Sample, scry: RuledScry): Promise<string[]> {
  const { width, height, pictures, layout } = sample;
  const cards = uneven(numbered(scry.cards)).map((card, index) => ({ ...card, id: String(index) }));
  // A function cannot cross to the page, so each filter goes as the ids that it accepts.
  const rules = Object.entries(scry.bins).map(([zone, rule]) => ({
    zone,
    rule: { max: rule?.max, ordered: rule?.ordered },
    accepted: rule?.accepts && cards.filter((card) => rule.accepts!(card)).map(({ id }) => id),
  }));
  const scene = {
    prompt: scryPrompt(cards, { zones: scry.zones }),
    layout,
    art: pictures ? "pictures" : "text",
  };
  await page.setViewportSize({ width, height });
  await page.evaluate((json) => {
    const sent = JSON.parse(json);
    const entries = sent.rules.map(({ zone, rule, accepted }) => [
      zone,
      { ...rule, accepts: accepted && (({ id }) => accepted.includes(id)) },
    ]);
    window.host.start({ ...sent.scene, bins: Object.fromEntries(entries) });
  }, JSON.stringify({ scene, rules }));

  const measured = await measureBins(page);
  expect(measured).toHaveLength(scry.zones.length);
  for (const bin of scry.zones.keys()) {
    const sendButton = `${MARKUP.sendButton(bin)}:not([aria-disabled])`;
    if ((await page.locator(sendButton).count()) > 0) await press(page, sendButton);
  }
  measured.push(...(await measureBins(page)));
  const faults = new Set(measured.flatMap(overlapsIn));
  return [...faults].map((fault) => `${fault}: ${JSON.stringify([sample, scry])}`);
}

for (const { name, device, buttonSize } of [
  { name: "a mouse", device: LAPTOP, buttonSize: 32 },
  { name: "touch", device: PHONE, buttonSize: 44 },
]) {
  test.describe(`with ${name}`, () => {
    test.use({ ...device, reducedMotion: "reduce" });

    test("buttons lie as the sweep's model says, and none over another or outside its bin", async ({
      host,
    }) => {
      await host.load();
      const found: string[] = [];
      for (const sample of [...CROWDED, ...sweep(30)])
        found.push(...(await faultsIn(host, sample, buttonSize)));
      expect(found).toEqual([]);
    });

    test("nor under random rules", async ({ host }) => {
      await host.load();
      const samples = sweep(30);
      const found: string[] = [];
      for (const [index, scry] of ruledScries(samples.length).entries())
        found.push(...(await faultsUnderRules(host, samples[index]!, scry)));
      expect(found).toEqual([]);
    });
  });
}

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a cardImage that gives no picture is laid out as if there were none", async ({ host, page }) => {
    const prompt = scryPrompt(uneven(numbered(5)));
    await host.open(prompt);
    const withoutProp = await measureBins(page);
    await page.evaluate((json) => {
      window.host.start({ prompt: JSON.parse(json), cardImage: () => undefined });
    }, JSON.stringify(prompt));
    expect(await measureBins(page)).toEqual(withoutProp);
  });
});
