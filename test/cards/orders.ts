import type { Effect, Face } from "./script.ts";

/** Where the cards of one reorder prompt go. `shuffled`: into a library that the same ability then shuffles. */
export type Place = "libraryTop" | "libraryBottom" | "elsewhere" | "shuffled";

type Params = Effect["params"];

/** Forge asks for no order of cards that go to a hand, nor to a graveyard in an ordinary game. */
const UNORDERED_ZONES = ["Hand", "Graveyard"];

/** `X`, `All` and `Any` can be any number. */
const amount = (value = "1"): number => (/^\d+$/.test(value) ? Number(value) : Infinity);

function placeOf(zone: string | undefined, position: string): Place[] {
  if (zone === undefined || UNORDERED_ZONES.includes(zone)) return [];
  if (zone !== "Library") return ["elsewhere"];
  // Cards that go some way down are stacked as they are on top.
  return [position === "-1" ? "libraryBottom" : "libraryTop"];
}

const isDeck = (zone?: string): boolean => zone === "Library" || zone === "PlanarDeck";
const shuffles = ({ Shuffle }: Params): boolean => Shuffle !== undefined && Shuffle !== "False";

/** Looks at some cards, moves the chosen ones to one zone, and the rest to another. */
function dig(params: Params): Place[] {
  if (params.SkipReorder) return [];
  const { DestinationZone: chosenZone = "Hand", DestinationZone2: restZone = "Library" } = params;
  const seen = amount(params.DigNum);
  const mostChosen = Math.min(seen, amount(params.ChangeNum));
  const mayChooseNone =
    (params.Optional && params.ChangeNum !== "All") ||
    params.ChangeNum === "Any" ||
    (params.ChangeValid ?? "Card") !== "Card";
  const fewestChosen = params.ChangeNum === "All" ? seen : Number(params.ChangeNum ?? 1) || 0;
  const ordersChosen = mostChosen > 1 && ["Library", "Battlefield"].includes(chosenZone);
  const ordersRest =
    isDeck(restZone) && !params.RestRandomOrder && seen - (mayChooseNone ? 0 : fewestChosen) > 1;

  return [
    ...(ordersChosen ? placeOf(chosenZone, params.LibraryPosition ?? "-1") : []),
    ...(ordersRest ? placeOf(restZone, params.LibraryPosition2 ?? "-1") : []),
  ];
}

function digMultiple(params: Params): Place[] {
  if (params.RestRandomOrder || params.ChangeLater) return [];
  return placeOf(params.DestinationZone2 ?? "Library", params.LibraryPosition2 ?? "-1");
}

/** Reveals cards until one is found, and orders those that were passed over. */
function digUntil(params: Params): Place[] {
  const zone = params.RevealedDestination;
  if (params.NoMoveRevealed || (isDeck(zone) && (shuffles(params) || params.RevealRandomOrder))) return [];
  return placeOf(zone, params.RevealedLibraryPosition ?? "0");
}

/** Moves targets, remembered cards, or cards that a player picks from a hand or a library. */
function changeZone(params: Params): Place[] {
  const place = placeOf(params.Destination, params.LibraryPosition ?? "0");
  if (params.Reorder) return place;
  const isPicked = params.Hidden || /Hand|Library/.test(params.Origin ?? "");
  if (isPicked || !isDeck(params.Destination) || shuffles(params) || params.RandomOrder) return [];

  // Each owner orders their own cards, so one card for each player makes no order.
  if (params.TargetsForEachPlayer) return [];
  const isSeveral = params.Defined
    ? /^(?:Remembered$|DelayTriggerRemembered|TriggeredCards|Valid|ExiledWith)/.test(params.Defined)
    : amount(params.TargetMax) > 1 || params.ThisDefinedAndTgts;
  if (!isSeveral) return [];
  return [...place, ...placeOf(params.DestinationAlternative, params.LibraryPositionAlternative ?? "0")];
}

function changeZoneAll(params: Params): Place[] {
  if (params.RandomOrder || (isDeck(params.Destination) && shuffles(params))) return [];
  if (params.ChangeType?.includes("TopGraveyard")) return [];
  return placeOf(params.Destination, params.LibraryPosition ?? "0");
}

/** Orders cards, then does something to each in turn: they go wherever that moves them. */
function repeatEach(params: Params, { effects }: Face): Place[] {
  if (!params.ChooseOrder) return [];
  const places = effects
    .filter(({ name, params: { Destination } }) => name === "ChangeZone" && Destination === "Library")
    .flatMap((effect) => placeOf("Library", effect.params.LibraryPosition ?? "0"));
  return places.length > 0 ? places : ["elsewhere"];
}

const ORDERS_BY_EFFECT: Partial<Record<string, (params: Params, face: Face) => Place[]>> = {
  ChangeZone: changeZone,
  ChangeZoneAll: changeZoneAll,
  Dig: dig,
  DigMultiple: digMultiple,
  DigUntil: digUntil,
  RearrangeTopOfLibrary: ({ NumCards }) => (amount(NumCards) > 1 ? ["libraryTop"] : []),
  ReorderZone: ({ Random }) => (Random ? [] : ["elsewhere"]),
  RepeatEach: repeatEach,
};

/** Their scripts move "the remembered cards", and the lines before remember only one. Model-labelled. */
const MOVES_ONE_CARD: Partial<Record<string, string>> = {
  "Calim, Djinn Emperor": "DBReorder",
  "Sinister Waltz": "Wallflower",
  "The Grand Tour": "DBLibrary",
  "Tolarian Contempt": "DBLibrary",
};

function isFollowedByShuffle({ params: { SubAbility } }: Effect, face: Face): boolean {
  const next = face.effects.find(({ label }) => label !== undefined && label === SubAbility);
  if (!next) return false;
  const { Origin, Defined, Shuffle, NoShuffle, Optional } = next.params;
  const searches =
    next.name === "ChangeZone" && Origin === "Library" && !Defined && Shuffle !== "False" && !NoShuffle;
  return ((next.name === "Shuffle" || searches) && !Optional) || isFollowedByShuffle(next, face);
}

function placesOf(effect: Effect, face: Face): Place[] {
  if (effect.label && effect.label === MOVES_ONE_CARD[face.name]) return [];
  const places = ORDERS_BY_EFFECT[effect.name]?.(effect.params, face) ?? [];
  return places.map((place) =>
    place !== "elsewhere" && isFollowedByShuffle(effect, face) ? "shuffled" : place,
  );
}

/** The places that Forge can send a reorder prompt for. It reads effects and keywords, and no rules text. */
export function placesOrderedBy(face: Face): Set<Place> {
  const places = new Set(face.effects.flatMap((effect) => placesOf(effect, face)));
  if (face.keywords.some((keyword) => keyword.startsWith("Ripple"))) places.add("libraryBottom");
  return places;
}

/** The most cards that one of its prompts can have: `Infinity`, unless its script gives a number. */
export function mostOrderedBy(face: Face): number {
  const peeked = face.effects.find(({ params }) => params.PeekAmount)?.params.PeekAmount;
  const counts = face.effects
    .filter((effect) => placesOf(effect, face).length > 0)
    .map(({ params }) =>
      amount(params.DigNum ?? params.NumCards ?? params.ChangeNum ?? params.TargetMax ?? peeked ?? "Any"),
    );
  return Math.max(0, ...counts);
}
