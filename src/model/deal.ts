// Where the cards start, and where Reset puts them.
import { cut, MAX_NAME, name } from "../protocol/fields.ts";
import { readZone } from "../protocol/names.ts";
import { refuseRule } from "../protocol/problem.ts";
import type { Question } from "../protocol/question.ts";
import { toPiles, type Piles } from "./piles.ts";
import { accepts, ruleOf } from "./rules.ts";

interface Deal {
  piles: Piles;
  /** The positions of the items that no bin had a place for. */
  leftOver: number[];
}

/** Deals in the engine's order, with no search: an earlier card may take the only place that a later one could have had. */
function dealCards(question: Question): Deal {
  const bins = [...question.zones.keys()];
  const isTop = (pile: number): boolean => readZone(question.zones[pile]!) === "libraryTop";
  const unlimited = bins.filter((pile) => ruleOf(question, pile).max === Infinity);
  const preferred = [...unlimited.filter(isTop), ...unlimited, ...bins];

  const dealt = bins.map((): number[] => []);
  const leftOver: number[] = [];
  for (const position of question.items.keys()) {
    const pile = preferred.find(
      (each) => accepts(question, each, position) && dealt[each]!.length < ruleOf(question, each).max,
    );
    if (pile === undefined) leftOver.push(position);
    else dealt[pile]!.push(position);
  }
  return { piles: toPiles(dealt), leftOver };
}

/** Reset's button asks after every change to the board, and a pile may be long, so each question's deal is kept. */
const deals = new WeakMap<Question, Deal>();

function dealOf(question: Question): Deal {
  const dealt = deals.get(question) ?? dealCards(question);
  deals.set(question, dealt);
  return dealt;
}

/**
 * The starting piles, in the engine's order. Each card is in the first bin that accepts it and has no `max`, the top
 * of the library before the rest; or else in the first that accepts it and has room.
 */
export function deal(question: Question): Piles {
  return dealOf(question).piles;
}

/** The pile that starts with the most items. */
export function homeOf(question: Question): number {
  const counts = deal(question).map((rows) => rows.length);
  return Math.max(0, counts.indexOf(Math.max(...counts)));
}

/** Refuses rules under which a card has no place, or no card could ever change its bin. Run it inside `check`. */
export function checkDeal(question: Question): void {
  const { items, zones } = question;
  const { piles, leftOver } = dealOf(question);
  const [homeless] = leftOver;
  if (homeless !== undefined) {
    const item = items[homeless]!;
    refuseRule("noPlace", `input.cards[${homeless}]`, item.name || cut(item.id, MAX_NAME));
  }

  const isFullAndCannotSwap = (pile: number): boolean => {
    const { max } = ruleOf(question, pile);
    return piles[pile]?.length === max && max !== 1;
  };
  if (items.length > 0 && [...zones.keys()].every(isFullAndCannotSwap))
    refuseRule("allFull", "bins", name(zones.join(", ")));
}
