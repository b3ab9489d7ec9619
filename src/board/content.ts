// Sums a prompt up in the few counts and lengths that its layout depends on.
import { pictureOf, type Art } from "../card/art.ts";
import type { BinContent, Content, Letters } from "../layout/plan.ts";
import { lettersIn, WIDE_CHARACTERS } from "../layout/text.ts";
import { deal, homeOf } from "../model/deal.ts";
import { canHold, capacityOf, isRanked, isRestricted, ruleOf } from "../model/rules.ts";
import type { Item } from "../protocol/items.ts";
import type { Question } from "../protocol/question.ts";
import type { PromptStrings } from "./strings.ts";

/** A pile may have thousands of items. This many are more than any screen shows, and so enough to size cells by. */
const SAMPLE_ITEMS = 300;

/** A word counts as at least `min` letters. One over `max` is cut with an ellipsis, and does not widen every cell. */
const WORD_LETTERS = { min: 6, max: 14 };

interface ContentSource {
  question: Question;
  strings: PromptStrings;
  art: Art;
  isSpectator: boolean;
}

function longestWordIn(texts: readonly string[]): number {
  const words = [...new Set(texts)].flatMap((text) => text.replace(WIDE_CHARACTERS, " ").split(/[\s-]/));
  const longest = Math.max(WORD_LETTERS.min, ...words.map((word) => word.length));
  return Math.min(longest, WORD_LETTERS.max);
}

function lettersOf(sample: readonly Item[], { names, pileNames }: PromptStrings): Letters {
  const textLengths = sample.map(({ oracle }, position) => lettersIn(oracle || names.text(position)));
  const totalLength = textLengths.reduce((sum, length) => sum + length, 0);
  return {
    averageText: totalLength / Math.max(1, sample.length),
    longestText: Math.max(0, ...textLengths),
    nameWord: longestWordIn(sample.map((_, position) => names.name(position))),
    headingWord: longestWordIn(pileNames.map(({ name }) => name)),
    sendLabel: Math.max(0, ...pileNames.map(({ short }) => lettersIn(short))),
  };
}

/** A `cardImage` that has no picture for any card counts as none, since all the faces will be text. */
function hasPictures(sample: readonly Item[], art: Art, { names }: PromptStrings): boolean {
  if (art.renderCard) return true;
  if (!art.cardImage) return false;
  return sample.some(({ card }, position) => pictureOf(card, names.item(position).card, art) !== undefined);
}

/** The most send buttons that any card in this bin has. */
function sendCountOf(question: Question, pile: number): number {
  const otherPiles = [...question.zones.keys()].filter((other) => other !== pile);
  if (!isRestricted(question)) return otherPiles.length;
  let most = 0;
  for (const position of question.items.keys()) {
    if (!canHold(question, pile, position)) continue;
    most = Math.max(most, otherPiles.filter((other) => canHold(question, other, position)).length);
  }
  return most;
}

function binsOf(question: Question, { pileNames }: PromptStrings): BinContent[] {
  return deal(question).map((rows, pile) => {
    const capacity = capacityOf(question, pile);
    const hasMax = ruleOf(question, pile).max < Infinity;
    return {
      capacity: Math.max(1, capacity),
      sendCount: sendCountOf(question, pile),
      hasRanks: isRanked(question, pile),
      hasMax,
      fixedSlots: hasMax ? capacity : 0,
      startsWithCards: rows.length > 0,
      hasEndLabel: pileNames[pile]?.ends?.shown === "last",
    };
  });
}

export function contentOf({ question, strings, art, isSpectator }: ContentSource): Content {
  const sample = question.items.slice(0, SAMPLE_ITEMS);
  return {
    itemCount: question.items.length,
    bins: binsOf(question, strings),
    home: homeOf(question),
    isRestricted: isRestricted(question),
    isTriggers: question.subject === "triggers",
    hasPictures: hasPictures(sample, art, strings),
    hasOracles: sample.some(({ cue }) => cue !== undefined),
    hasButtons: !isSpectator,
    letters: lettersOf(sample, strings),
  };
}
