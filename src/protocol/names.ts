// Names of zones and engines, read as people type them: `LibraryTop`, `library_top` and `library top` are `libraryTop`.
import type { ScryDestination, Zone } from "./types.ts";

const ZONES: readonly ScryDestination[] = ["libraryTop", "libraryBottom", "graveyard", "exile", "hand"];

/** Two names are the same if this is. A host without types may pass anything. */
export function plainName(name: unknown): string {
  return String(name)
    .toLowerCase()
    .replace(/[\s_-]/g, "");
}

/** The one of `known` that `name` is a spelling of. */
export function findName<Name extends string>(known: readonly Name[], name: unknown): Name | undefined {
  const plain = plainName(name);
  return known.find((each) => plainName(each) === plain);
}

/** A zone of the protocol in the protocol's spelling, and any other as it is. */
export function readZone(zone: Zone): Zone {
  return findName(ZONES, zone) ?? zone;
}

/** The same for a card order's `destination`, which may also name an end of the library alone. */
export function readDestinationName(destination: Zone): Zone {
  const end = findName(["top", "bottom"], destination);
  if (end === "top") return "libraryTop";
  if (end === "bottom") return "libraryBottom";
  return readZone(destination);
}

export function isLibrary(zone: Zone): boolean {
  return plainName(zone).startsWith("library");
}
