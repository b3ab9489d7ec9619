/** By the name of their module in `page/libraries/`. */
const LIBRARIES = {
  "dnd-kit": { title: "Stock dnd-kit", packages: ["@dnd-kit/core", "@dnd-kit/sortable"] },
  pangea: { title: "hello-pangea", packages: ["@hello-pangea/dnd"] },
  pragmatic: { title: "Pragmatic", packages: ["@atlaskit/pragmatic-drag-and-drop"] },
  windowed: { title: "hello-pangea, windowed", packages: ["@hello-pangea/dnd", "@tanstack/react-virtual"] },
};

/** By the name of their module in `page/skins/`. */
const SKINS = { plain: "plain row", face: "our face" };

export type Library = keyof typeof LIBRARIES;
export type SkinName = keyof typeof SKINS;
export type Peer = `${Library}:${SkinName}`;
/** "other" is the kit of the commit that `--against` names. */
export type Contender = "kit" | "other" | "floor" | Peer;

/** The ways in which a page uses the kit with all its features, by the name of their module in `page/hosts/`. */
export type Host = "components" | "parts" | "headless";

export const INTERFACES = ["components", "parts", "headless", "server", "jsdom"] as const;

export const CONTENDERS = [
  "kit",
  "floor",
  ...Object.keys(LIBRARIES).flatMap((library) => Object.keys(SKINS).map((skin) => `${library}:${skin}`)),
] as Contender[];

export const PACKAGES = new Set(["react", ...Object.values(LIBRARIES).flatMap(({ packages }) => packages)]);

export const isPeer = (who: Contender): who is Peer => who.includes(":");

export function partsOf(peer: Peer): [Library, SkinName] {
  return peer.split(":") as [Library, SkinName];
}

export function nameOf(who: Contender): string {
  if (who === "kit") return "mtg-prompt-kit";
  if (who === "other") return "The kit of the other commit";
  if (who === "floor") return "The floor: our face, and no drag";
  const [library, skin] = partsOf(who);
  return `${LIBRARIES[library].title}, ${SKINS[skin]}`;
}
