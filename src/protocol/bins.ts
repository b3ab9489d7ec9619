// The host's `bins`, read into one rule for each pile. What the rules mean for a move is in model/rules.ts.
import { callHost } from "./attempt.ts";
import { fields, isRecord, name, type Fields } from "./fields.ts";
import { plainName } from "./names.ts";
import { refuse, refuseRule } from "./problem.ts";
import type { Card, Zone } from "./types.ts";

/** What a host says of one bin of a scry. */
export interface BinRule<HostCard extends Card = Card> {
  /** The bin's name, shown and spoken. */
  label?: string | undefined;
  /** With `false`, the player gives its cards no order, and the answer lists them in the engine's. */
  ordered?: boolean | undefined;
  /** Whether this card may be in the bin. */
  accepts?: ((card: HostCard & Card) => boolean | null | undefined) | undefined;
  /** The most cards that it takes. A full bin of one swaps its card for a newcomer. */
  max?: number | undefined;
  /** Confirm waits until it has this many cards, or as many as it can get. */
  min?: number | undefined;
}

/** A rule for each zone that needs one. Zones that a prompt lacks are ignored. */
export type Bins<HostCard extends Card = Card> = Readonly<
  Partial<Record<Zone, BinRule<HostCard> | undefined>>
>;

/** One bin's rule as plain data, so that two can be compared by what they allow. */
export interface Rule {
  /** The host's name for the bin. */
  label: string | undefined;
  /** Whether the player orders its cards. */
  isOrdered: boolean;
  /** 0 where the host gives none. */
  min: number;
  /** `Infinity` where the host gives none. */
  max: number;
  /** Whether the host gave an `accepts`, even one that refuses no card. */
  hasFilter: boolean;
  /** The positions of the cards that `accepts` refuses. */
  refused: ReadonlySet<number>;
}

export const NO_RULE: Rule = {
  label: undefined,
  isOrdered: true,
  min: 0,
  max: Infinity,
  hasFilter: false,
  refused: new Set(),
};

type Accepts = (card: Card) => unknown;

/** A card that `accepts` throws on is accepted, so that a fault of the host's forbids no move. */
function findRefused(accepts: Accepts, cards: readonly Card[]): Set<number> {
  const refused = new Set<number>();
  for (const [position, card] of cards.entries()) {
    const isRefused = callHost(() => !accepts(card));
    if (isRefused) refused.add(position);
  }
  return refused;
}

function describeValue(value: unknown): string {
  return typeof value === "number" ? String(value) : `${typeof value} ${name(value)}`.trim();
}

function readCount(value: unknown, field: string, whenAbsent: number): number {
  if (value === undefined || value === null || value === whenAbsent) return whenAbsent;
  if (typeof value === "number" && Number.isInteger(value) && value >= 0) return value;
  return refuseRule("number", field, describeValue(value));
}

function readCounts(given: Fields, field: string): Pick<Rule, "min" | "max"> {
  const min = readCount(given["min"], `${field}.min`, NO_RULE.min);
  const max = readCount(given["max"], `${field}.max`, NO_RULE.max);
  if (min > max) refuseRule("number", `${field}.min`, `${min} > max ${max}`);
  return { min, max };
}

/** The key of `bins` for a zone: its own spelling if that is there, or else any other. */
function keyFor(keys: readonly string[], zone: Zone): string | undefined {
  if (keys.includes(zone)) return zone;
  return keys.find((key) => plainName(key) === plainName(zone));
}

/** One rule for each of `zones`. Run it inside `check`, since it refuses numbers that make no sense. */
export function readBins(bins: unknown, zones: readonly Zone[], cards: readonly Card[]): Rule[] {
  const byKey = fields(bins);
  const keys = Object.keys(byKey);
  /** Two bins may share one `accepts`, which is still asked only once about each card. */
  const refusedBy = new Map<Accepts, Set<number>>();

  function readFilter(accepts: Accepts | null | undefined): Pick<Rule, "hasFilter" | "refused"> {
    if (!accepts) return { hasFilter: false, refused: NO_RULE.refused };
    const refused = refusedBy.get(accepts) ?? findRefused(accepts, cards);
    refusedBy.set(accepts, refused);
    return { hasFilter: true, refused };
  }

  return zones.map((zone) => {
    const key = keyFor(keys, zone);
    const given = key === undefined ? undefined : byKey[key];
    if (!given) return NO_RULE;
    const field = `bins.${name(key)}`;
    if (!isRecord(given)) return refuse("notAnObject", field);
    return {
      label: name(given["label"]) || undefined,
      isOrdered: given["ordered"] !== false,
      ...readCounts(given, field),
      ...readFilter(given["accepts"] as Accepts | undefined),
    };
  });
}
