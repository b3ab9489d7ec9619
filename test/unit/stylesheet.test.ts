// A host's page may use the same attributes as the kit, so a selector must not match by an attribute alone.
import { readFileSync } from "node:fs";
import { expect, it } from "vitest";

/** The host's mark of a dark theme, which the docs promise to follow; and the test for any class of the kit's. */
const ALLOWED = ['[data-theme="dark"]', '[class^="mpk-"]'];

const FILES = Array.from(
  readFileSync("src/styles.css", "utf8").matchAll(/@import "\.\/(.+)";/g),
  ([, file]) => `src/${file}`,
);

function selectorsIn(css: string): string[] {
  const preludes = css.replaceAll(/\/\*[^]*?\*\//g, "").match(/[^{};]+(?={)/g) ?? [];
  return preludes.map((prelude) => prelude.trim()).filter((prelude) => !prelude.startsWith("@"));
}

/** Cuts the text before each separator that is outside all brackets. */
function cut(text: string, separator: RegExp): string[] {
  const pieces = [""];
  let depth = 0;
  for (const letter of text) {
    if (depth === 0 && separator.test(letter)) pieces.push("");
    pieces[pieces.length - 1] += letter;
    if ("([".includes(letter)) depth++;
    if (")]".includes(letter)) depth--;
  }
  return pieces;
}

const split = (text: string, separator: RegExp): string[] =>
  cut(text, separator)
    .map((piece) => piece.replace(new RegExp(`^${separator.source}`), "").trim())
    .filter(Boolean);
const alternativesOf = (list: string): string[] => split(list, /,/);
const compoundsOf = (selector: string): string[] => split(selector, /[\s>+~]/);
const partsOf = (compound: string): string[] => cut(compound, /[.:[]/);
const argumentOf = (part: string): string => /\(([^]*)\)$/.exec(part)?.[1] ?? "";

function namesKitClass(compound: string): boolean {
  return partsOf(compound).some((part) => {
    if (!/^:(is|where)\(/.test(part)) return part.startsWith(".mpk");
    return alternativesOf(argumentOf(part)).every((selector) => namesKitClass(compoundsOf(selector).at(-1)!));
  });
}

/** The attributes that are tested on an element that need not be the kit's. `isOurs` says that the list's subject is. */
function looseAttributes(list: string, isOurs = false): string[] {
  return alternativesOf(list).flatMap((selector) =>
    compoundsOf(selector).flatMap((compound, index, { length }) => {
      const isNamed = namesKitClass(compound) || (isOurs && index === length - 1);
      return partsOf(compound).flatMap((part) => {
        if (part.startsWith("[")) return isNamed || ALLOWED.includes(part) ? [] : [part];
        // What `:has()` tests is another element.
        return looseAttributes(argumentOf(part), isNamed && !part.startsWith(":has("));
      });
    }),
  );
}

it.each([
  ["[a] .mpk-row", ["[a]"]],
  [".mpk-row > [a]:not([b])", ["[a]", "[b]"]],
  [":is([a], .mpk-bin[b]) .mpk-row", ["[a]"]],
  [".mpk-row:has(> [a]), .mpk-row:is([b] *)", ["[a]", "[b]"]],
  [":where(.mpk-bin, .mpk-ghost)[a] .mpk-row:is([b], [c]):not([d])", []],
])("the check finds what is loose in %s", (selector, loose) => {
  expect(looseAttributes(selector)).toEqual(loose);
});

it.each(FILES)("%s tests attributes only on the kit's own elements", (file) => {
  const selectors = selectorsIn(readFileSync(file, "utf8"));
  expect(selectors).not.toEqual([]);
  expect(selectors.filter((selector) => looseAttributes(selector).length > 0)).toEqual([]);
});
