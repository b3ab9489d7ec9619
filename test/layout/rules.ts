import fc from "fast-check";
import { contentOf } from "../../src/board/content.ts";
import { defaultLabels } from "../../src/labels/defaults.ts";
import { nameItems } from "../../src/labels/names.ts";
import { namePiles } from "../../src/labels/piles.ts";
import type { Content } from "../../src/layout/plan.ts";
import { checkDeal } from "../../src/model/deal.ts";
import { readBins, type Bins } from "../../src/protocol/bins.ts";
import { ask, type Question } from "../../src/protocol/question.ts";
import type { Route } from "../../src/protocol/route.ts";

/** A scry with rules. The cards have the ids "0", "1" and so on. */
export interface RuledScry {
  cards: number;
  zones: string[];
  bins: Bins;
}

function questionOf({ cards: count, zones, bins }: RuledScry): Question {
  const cards = Array.from({ length: count }, (_, index) => ({
    id: String(index),
    name: "Conspicuous Snoop",
    text: "Look at the top card of your library. ".repeat(4),
  }));
  const entries = cards.map((card) => ({ id: card.id, card, oracle: "" }));
  return { ...ask("scry", undefined, entries, zones), rules: readBins(bins, zones, cards) };
}

export function contentOfScry(scry: RuledScry, hasPictures: boolean, isSpectator = false): Content {
  const question = questionOf(scry);
  const strings = {
    labels: defaultLabels,
    names: nameItems(question, undefined, defaultLabels),
    pileNames: namePiles(question, {} as Route, defaultLabels),
    sourceCard: undefined,
    otherOwner: undefined,
  };
  return contentOf({
    question,
    strings,
    art: hasPictures ? { cardImage: () => "card.png" } : {},
    isSpectator,
  });
}

export const only =
  (...ids: number[]) =>
  ({ id }: { id?: string }): boolean =>
    ids.includes(Number(id));

const ZONES = ["libraryTop", "libraryBottom", "graveyard", "exile", "hand"];

const rules = fc.record({
  max: fc.constantFrom(undefined, undefined, undefined, 0, 1, 1, 2, 2, 3, 10),
  ordered: fc.boolean(),
  refusesEvery: fc.constantFrom(0, 0, 0, 2, 3),
});

function isPlayable(scry: RuledScry): boolean {
  try {
    checkDeal(questionOf(scry));
    return true;
  } catch {
    return false;
  }
}

/** The same scries on every run, with two to five bins and rules that the kit does not refuse. */
export function ruledScries(count: number): RuledScry[] {
  const scries = fc
    .tuple(fc.constantFrom(1, 2, 3, 3, 4, 5, 6, 7, 7, 12, 30), fc.constantFrom(2, 2, 2, 3, 3, 4, 5))
    .chain(([cards, bins]) =>
      fc.tuple(fc.constant(cards), fc.array(rules, { minLength: bins, maxLength: bins })),
    )
    .map(([cards, all]): RuledScry => {
      const entries = all.map(({ max, ordered, refusesEvery }, pile) => {
        const accepts = ({ id }: { id?: string }) => (Number(id) + pile) % refusesEvery !== 0;
        return [ZONES[pile], { max, ordered, accepts: refusesEvery ? accepts : undefined }];
      });
      return { cards, zones: ZONES.slice(0, all.length), bins: Object.fromEntries(entries) };
    })
    .filter(isPlayable);
  return fc.sample(scries, { seed: 20270105, numRuns: count, unbiased: true });
}
