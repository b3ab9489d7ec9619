import { picturesOf } from "../card/art.ts";
import type { Content } from "../layout/plan.ts";
import { homeOf } from "../model/piles.ts";
import type { HostProps } from "./board.ts";

/** A longer word is cut with an ellipsis, rather than have it widen every cell. */
const LONGEST_WORD = 14;
/** More items than any screen shows, and so enough to size the cells by. */
const SAMPLE = 300;

/** A Chinese or Japanese character is as wide as this many letters, and a line may break after it. */
const WIDE = { letters: 1.75, pattern: /[\u2e80-\uffff]/g };

const lettersIn = (text: string): number =>
  text.length + (WIDE.letters - 1) * (text.match(WIDE.pattern)?.length ?? 0);

const longestOf = (texts: string[]): number => Math.max(0, ...texts.map(lettersIn));

function longestWordIn(texts: string[]): number {
  const strings = [...new Set(texts)].flatMap((text) => text.replace(WIDE.pattern, " ").split(/[\s-]/));
  return Math.min(Math.max(longestOf(strings), 6), LONGEST_WORD);
}

/** A prompt, as far as its layout cares. */
export function contentOf({ question, strings, art, isSpectator }: HostProps): Content {
  const { items, zones, subject } = question;
  const sample = items.slice(0, SAMPLE);
  const { pileNames, names } = strings;
  const textLengths = sample.map(({ oracle }, position) => lettersIn(oracle || names.text(position)));
  return {
    items: items.length,
    bins: zones.length,
    home: homeOf(question),
    triggers: subject === "triggers",
    pictures: Boolean(art.renderCard) || sample.some(({ card }) => picturesOf(card, art).length > 0),
    cues: sample.some(({ cue }) => cue),
    buttons: !isSpectator,
    tails: pileNames.map(({ ends }) => ends?.shown === "last"),
    averageText: textLengths.reduce((sum, length) => sum + length, 0) / Math.max(1, sample.length),
    longest: {
      text: Math.max(0, ...textLengths),
      word: longestWordIn(sample.map((_, position) => names.name(position))),
      heading: longestWordIn(pileNames.map(({ name }) => name)),
      send: longestOf(pileNames.map(({ short }) => short)),
    },
  };
}
