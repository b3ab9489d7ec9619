import type { Content } from "../../src/layout/plan.ts";

/** A prompt in short. */
export interface Sketch {
  items: number;
  bins: number;
  home: number;
  triggers: boolean;
  pictures: boolean;
  cues: boolean;
  buttons: boolean;
  /** For each bin, whether a label follows its last card. */
  tails: readonly boolean[];
  averageText: number;
  longest: { text: number; word: number; heading: number; send: number };
}

export function toContent(sketch: Sketch): Content {
  const { items, bins, tails, longest } = sketch;
  return {
    itemCount: items,
    bins: Array.from({ length: bins }, (_, pile) => ({
      capacity: items,
      sendCount: bins - 1,
      hasRanks: true,
      hasMax: false,
      fixedSlots: 0,
      startsWithCards: pile === sketch.home,
      hasEndLabel: tails[pile] ?? false,
    })),
    home: sketch.home,
    isRestricted: false,
    isTriggers: sketch.triggers,
    hasPictures: sketch.pictures,
    hasOracles: sketch.cues,
    hasButtons: sketch.buttons,
    letters: {
      averageText: sketch.averageText,
      longestText: longest.text,
      nameWord: longest.word,
      headingWord: longest.heading,
      sendLabel: longest.send,
    },
  };
}
