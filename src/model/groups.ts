import type { Item } from "../protocol/items.ts";
import type { Question } from "../protocol/question.ts";
import { sameOrder, type Pile, type Piles, type Row } from "./piles.ts";
import { allowsGroups } from "./rules.ts";

type MutableRow = [key: number, ...rest: number[]];

function groupPile(rows: Pile, items: readonly Item[], placed: ReadonlySet<number>): Pile {
  const kindOf = (row: Row): number => items[row[0]]!.kind;
  const folded: MutableRow[] = [];
  /** For each kind, the row that takes in the later rows of that kind. */
  const groupsByKind = new Map<number, MutableRow>();
  for (const row of rows) {
    const kind = kindOf(row);
    const isPlaced = placed.has(row[0]);
    // A row that the player placed is a barrier: no later row may join a group above it.
    if (isPlaced) groupsByKind.clear();

    const previous = folded.at(-1);
    const likeNeighbour = previous && kindOf(previous) === kind ? previous : undefined;
    let target = groupsByKind.get(kind) ?? likeNeighbour;
    if (target) {
      target.push(...row);
    } else {
      target = [...row];
      folded.push(target);
    }
    if (!isPlaced) groupsByKind.set(kind, target);
  }
  return folded;
}

/**
 * Folds like rows into one, where the first of them stood. Nothing passes a row that the player has `placed`,
 * and such a row joins only a like neighbour.
 */
export function group(piles: Piles, items: readonly Item[], placed: readonly number[]): Piles {
  const placedKeys = new Set(placed);
  return piles.map((rows) => groupPile(rows, items, placedKeys));
}

/** The keys of the rows that the player has moved, and of those picked in order so far. */
interface Choices {
  placed: readonly number[];
  picks: readonly number[] | undefined;
}

/** The rows whose places the player has chosen. A pick counts only for as long as it is not taken back. */
export function placedIn({ placed, picks }: Choices): readonly number[] {
  return picks ? [...new Set([...placed, ...picks])] : placed;
}

/** What `Group alike` would do: only fold neighbours, or change the order too. It is `undefined` where it would not help. */
type Grouping = "folds" | "reorders" | undefined;

type Groupable = Choices & { piles: Piles };

function findGrouping(question: Question, table: Groupable): Grouping {
  if (!allowsGroups(question)) return undefined;
  const { subject, items } = question;
  const grouped = group(table.piles, items, placedIn(table));
  const rowsSaved = table.piles.flat().length - grouped.flat().length;
  // Grouping takes a gesture, which among cards it must win back: two Islands are as quickly moved one by one.
  const helpsWithCards = rowsSaved > 1 && items.some(({ kind }) => kind !== items[0]?.kind);
  const helps = subject === "triggers" ? rowsSaved > 0 : helpsWithCards;
  if (!helps) return undefined;
  return sameOrder(table.piles, grouped) ? "folds" : "reorders";
}

/** The footer and the notice ask after every change to the board, and a pile may be long, so each table's answer is kept. */
const groupings = new WeakMap<Groupable, { question: Question; grouping: Grouping }>();

export function groupingOf(question: Question, table: Groupable): Grouping {
  const known = groupings.get(table);
  if (known?.question === question) return known.grouping;
  const grouping = findGrouping(question, table);
  groupings.set(table, { question, grouping });
  return grouping;
}

/** Whether some kind has two rows in one pile. */
export function hasLikeRowsApart(piles: Piles, items: readonly Item[]): boolean {
  return piles.some((rows) => new Set(rows.map(([key]) => items[key]?.kind)).size < rows.length);
}

export function ungroup(piles: Piles, key: number): Piles {
  return piles.map((rows) =>
    rows.flatMap((row) => (row[0] === key ? row.map((position): Row => [position]) : [row])),
  );
}
