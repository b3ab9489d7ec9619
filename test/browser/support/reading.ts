import type { Locator } from "@playwright/test";

export interface Word {
  word: string;
  /** How much of it shows, once every box around it has clipped it. A sliver has lost its top or bottom. */
  seen: "whole" | "part" | "sliver" | "none";
  lines: number;
}

/** The words that are drawn in `target`, and not only spoken. */
export function wordsIn(target: Locator): Promise<Word[]> {
  return target.evaluate((root) => {
    const words: Word[] = [];
    const range = document.createRange();
    const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
    while (walker.nextNode()) {
      const text = walker.currentNode as Text;
      const clips = [new DOMRect(0, 0, innerWidth, innerHeight)];
      for (let around = text.parentElement; around; around = around.parentElement) {
        const { overflowY, position } = getComputedStyle(around);
        if (overflowY !== "visible" && around !== document.body) clips.push(around.getBoundingClientRect());
        if (position === "fixed") break;
      }
      const isDrawn = text.parentElement!.checkVisibility({
        opacityProperty: true,
        visibilityProperty: true,
      });
      if (!isDrawn || clips.some(({ width }) => width < 2)) continue;

      for (const { index, 0: word } of text.data.matchAll(/[\p{L}\d]+/gu)) {
        range.setStart(text, index);
        range.setEnd(text, index + word.length);
        const { left, right, top, bottom, width, height } = range.getBoundingClientRect();
        const shown = (from: "left" | "top", to: "right" | "bottom", start: number, end: number): number =>
          Math.min(end, ...clips.map((clip) => clip[to])) -
          Math.max(start, ...clips.map((clip) => clip[from]));
        // A font's box is taller than its letters.
        const [across, down] = [
          shown("left", "right", left, right),
          shown("top", "bottom", top + 3, bottom - 3),
        ];
        const shareAcross = across < width - 1 ? "part" : "whole";
        const share = down < height - 6.5 ? "sliver" : shareAcross;
        const pieces = [...range.getClientRects()].filter((piece) => piece.width > 0);
        const lines = text.data[index - 1] === "\u00ad" ? 1 : new Set(pieces.map(({ y }) => y)).size;
        words.push({ word, lines, seen: across > 0 && down > 0 ? share : "none" });
      }
    }
    return words;
  });
}

/** The words in `target` that a player cannot read in one piece. Having none to read is a fault too. */
export async function unreadable(target: Locator): Promise<string[]> {
  const words = await wordsIn(target);
  if (words.length === 0) return ["no words are drawn"];
  return words
    .filter(({ seen, lines }) => seen !== "whole" || lines > 1)
    .map(({ word, lines }) => `"${word}" is ${lines > 1 ? "broken" : "cut"}`);
}
