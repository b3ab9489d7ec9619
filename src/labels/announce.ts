// The latest play, in words for a screen reader.
import { countItems, locate } from "../model/piles.ts";
import { isRanked, ruleOf, type Refusal } from "../model/rules.ts";
import { targetOf, type LastPlay, type Table } from "../model/table.ts";
import type { Question } from "../protocol/question.ts";
import type { Labels, Standing } from "./defaults.ts";
import type { Names } from "./names.ts";
import type { PileName } from "./piles.ts";

/** The words that the sentences are made of. */
interface Strings {
  labels: Labels;
  names: Names;
  pileNames: PileName[];
}

/** A prompt after a play. */
interface Scene {
  table: Table;
  question: Question;
  strings: Strings;
}

function nameOfPile({ pileNames }: Strings, pile: number): string {
  return pileNames[pile]?.name ?? "";
}

function countIn({ piles }: Table, pile: number): number {
  return countItems(piles[pile] ?? []);
}

/** Where the row with this key stands. There is none for an item that is inside a group. */
function standingOf({ table, question, strings }: Scene, key: number | undefined): Standing | undefined {
  if (key === undefined) return undefined;
  const place = locate(table.piles, key);
  if (!place) return undefined;
  const { pile, index, row } = place;
  const itemsBefore = countItems(table.piles[pile]?.slice(0, index) ?? []);
  const rank = strings.labels.rank(itemsBefore + 1, itemsBefore + row.length);
  return {
    card: strings.names.row(row),
    pile: nameOfPile(strings, pile),
    rank: isRanked(question, pile) ? rank : "",
    count: countIn(table, pile),
  };
}

/** Says what became of the row that a play was about. */
function describeRow(scene: Scene, { play, key }: LastPlay): string {
  const { labels } = scene.strings;
  const standing = standingOf(scene, key);
  // An item that was put back in its group is no longer a row of its own.
  if (!standing) return labels.undone;
  switch (play.type) {
    case "pickUp":
      return labels.pickedUp(standing);
    case "moveItem":
      return play.hold ? labels.pickedUp(standing) : labels.moved(standing);
    case "pick":
      return scene.table.picks?.includes(play.key) ? labels.moved(standing) : labels.restored(standing);
    case "putDown":
      return labels.placed(standing);
    case "cancel":
      return labels.restored(standing);
    default:
      return labels.moved(standing);
  }
}

function describePlay(scene: Scene, last: LastPlay): string {
  const { table, strings } = scene;
  const { labels, names } = strings;
  const { play } = last;
  switch (play.type) {
    case "undo":
      return labels.undone;
    case "reset":
      return labels.wasReset;
    case "group":
      return labels.groupedAlike(table.piles.flat().length);
    case "ungroup":
      return labels.ungrouped(names.item(play.key).name);
    case "startPicking":
      return labels.pickHint;
    case "stopPicking":
      return labels.stoppedPicking;
    case "moveAll":
      return labels.movedAll(nameOfPile(strings, play.pile), countIn(table, play.pile));
    default:
      return describeRow(scene, last);
  }
}

/** Says where the other card of a swap went. */
function describeSwap(scene: Scene, { displaced }: LastPlay): string[] {
  const standing = standingOf(scene, displaced);
  return standing ? [scene.strings.labels.moved(standing)] : [];
}

/** Counts the cards of each bin with a `max` that has gained or lost one. */
function describeCounts({ table, question, strings }: Scene, { resized }: LastPlay): string[] {
  return resized.flatMap((pile) => {
    const { max } = ruleOf(question, pile);
    if (max === Infinity) return [];
    return strings.labels.filled(nameOfPile(strings, pile), countIn(table, pile), max);
  });
}

/** Says why a bin does not take the card with this key. */
export function explainRefusal(refusal: Refusal, key: number, pile: number, strings: Strings): string {
  const { labels, names } = strings;
  const pileName = nameOfPile(strings, pile);
  return refusal === "full" ? labels.full(pileName) : labels.refused(names.row([key]), pileName);
}

/** Says why the latest play moved nothing, if the rules forbade it. */
export function describeRefusal({ last }: Table, strings: Strings): string | undefined {
  if (!last?.refusal) return undefined;
  const pile = targetOf(last.play);
  if (last.key === undefined || pile === undefined) return undefined;
  return explainRefusal(last.refusal, last.key, pile, strings);
}

export function announce(scene: Scene): string {
  const { last } = scene.table;
  if (!last) return "";
  const refusal = describeRefusal(scene.table, scene.strings);
  if (refusal !== undefined) return refusal;
  return [describePlay(scene, last), ...describeSwap(scene, last), ...describeCounts(scene, last)].join(" ");
}
