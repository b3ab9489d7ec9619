// The colours of a card's frame, and the mana signs that stand in for its art.

/** The five colours, in the game's order. */
const COLORS = ["W", "U", "B", "R", "G"];
const COLORLESS = "C";

const MANA_OF_BASIC_LAND = new Map([
  ["Plains", "W"],
  ["Island", "U"],
  ["Swamp", "B"],
  ["Mountain", "R"],
  ["Forest", "G"],
  ["Wastes", COLORLESS],
]);

/** A quoted ability belongs to something else, such as the Treasure that a land creates. */
const QUOTED = /["“][^"“”]*["”]/g;
/** From "Add" to the end of its sentence. */
const ADDS_MANA = /\badd [^.\n]*/gi;
const ANY_COLOR = /\bany (?:one )?color\b|\bcombination of colors\b/;
/** The whole text of a land with basic types, in any language: `({T}: Erzeuge {U}.)`. */
const BASIC_REMINDER = /^[(（]\{T\} ?[:：]([^()（）]*\{[WUBRG]\}[^()（）]*)[)）]$/;

/** What the colours of a card are read from. */
export interface ColorClues {
  /** In English, if the card has an English name. So are `typeLine` and `text`. */
  name: string;
  typeLine: string;
  text: string;
  cost: string;
  /** The letters that the card gives as its colours. They are `""` for a colourless card, and missing if unknown. */
  letters: string | undefined;
}

export interface Coloring {
  /** The letters of the frame's colours. A land takes those of the mana that it makes. */
  colors: string;
  /** The letters of the signs on its art, with `C` for colourless. There are none where the colour is unknown. */
  signs: string;
  isLand: boolean;
}

/** The colours whose letters are somewhere in `text`, each once and in the game's order. */
function colorsIn(text: string): string {
  return COLORS.filter((letter) => text.includes(letter)).join("");
}

function manaSymbolsIn(text: string): string {
  return text.match(/\{[WUBRGC]\}/g)?.join("") ?? "";
}

function manaAddedBy(text: string): string {
  const sentences = text.replace(QUOTED, "").match(ADDS_MANA) ?? [];
  return sentences
    .map((sentence) => manaSymbolsIn(sentence) + (ANY_COLOR.test(sentence) ? COLORS.join("") : ""))
    .join("");
}

/** The mana that only a land makes: by a basic name, by a basic type, or by the reminder text of such a type. */
function basicManaOf({ name, typeLine, text }: ColorClues): string {
  const words = [name.replace("Snow-Covered ", ""), ...typeLine.split(" ")];
  const byWords = words.map((word) => MANA_OF_BASIC_LAND.get(word) ?? "").join("");
  return byWords + manaSymbolsIn(BASIC_REMINDER.exec(text)?.[1] ?? "");
}

export function readColoring(clues: ColorClues): Coloring {
  const { typeLine, text, cost, letters } = clues;
  const ownColors = colorsIn((letters ?? cost).toUpperCase());
  // No land has a mana cost.
  const basicMana = cost ? "" : basicManaOf(clues);
  if (basicMana || /\bLand\b/.test(typeLine)) {
    const mana = basicMana + manaAddedBy(text);
    const colors = colorsIn(ownColors + mana);
    return { colors, signs: mana.includes(COLORLESS) ? colors + COLORLESS : colors, isLand: true };
  }
  const isKnownColorless = ownColors === "" && (letters !== undefined || cost.includes("{"));
  return { colors: ownColors, signs: isKnownColorless ? COLORLESS : ownColors, isLand: false };
}
