type End = "top" | "bottom";

/** Scry and surveil explain themselves with "in any order", but they arrive as scry prompts. */
const REMINDER = /\([^()]*\)/g;

/** A sentence up to "in any order". A second such clause in the sentence starts where the first ends. */
const ORDERED_CLAUSE = /[^.\n]*? in any order/g;
const END_WORD = /\b(?:bottom|on top|back)\b/g;

/**
 * Forge also asks for an order where several cards go to a library and the text mentions none.
 * The phrase stops at "into", which sends those cards to a hand or a graveyard.
 */
const SEVERAL_CARDS =
  /\b(?:the rest|puts? (?:them|all|any number|(?:up to )?(?:two|three|four|five|x)|(?:the|those) (?:\w+ )?cards))\b(?:(?! into )[^.\n])*/g;

/** In "that card on top and the rest on the bottom in any order", the last place named is the ordered one. */
function endOfOrderedClause(clause: string): End | undefined {
  const word = clause.match(END_WORD)?.at(-1);
  if (word === undefined) return undefined;
  return word === "bottom" ? "bottom" : "top";
}

function endsNamedIn(phrase: string): End[] {
  if (phrase.includes("random order")) return [];
  if (/\bbottom\b/.test(phrase)) return ["bottom"];
  return /\bon top\b/.test(phrase) ? ["top"] : [];
}

/** Whether every card order that this rules text can ask for goes on top of a library. */
export function ordersOnlyOnTop(rulesText: string): boolean {
  const text = rulesText.toLowerCase().replace(REMINDER, "");
  const ends = [
    ...(text.match(ORDERED_CLAUSE) ?? []).map(endOfOrderedClause),
    ...(text.match(SEVERAL_CARDS) ?? []).flatMap(endsNamedIn),
  ];
  return ends.length > 0 && ends.every((end) => end === "top");
}
