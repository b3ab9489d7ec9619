import type { ComponentType } from "react";
import { partsOf, type Contender, type Host, type Peer } from "../contenders.ts";
import { createPeer } from "./peer.tsx";
import type { ShownProps } from "./shown.ts";

// Not a glob, which would take brackets in the checkout's path for a pattern.
const HOSTS = {
  kit: () => import("./hosts/kit.tsx"),
  other: () => import("./hosts/kit.tsx"),
  components: () => import("./hosts/components.tsx"),
  parts: () => import("./hosts/parts.tsx"),
  headless: () => import("./hosts/headless.ts"),
};
const LIBRARIES = {
  "dnd-kit": () => import("./libraries/dnd-kit.tsx"),
  pangea: () => import("./libraries/pangea.tsx"),
  pragmatic: () => import("./libraries/pragmatic.tsx"),
  windowed: () => import("./libraries/windowed.tsx"),
};
const SKINS = { plain: () => import("./skins/plain.tsx"), face: () => import("./skins/face.tsx") };

/** Loads only the scripts and styles that this one needs. */
export async function load(who: Contender | Host): Promise<ComponentType<ShownProps>> {
  if (who in HOSTS) return (await HOSTS[who as keyof typeof HOSTS]()).default;
  if (who === "floor") return createPeer((await import("./floor.tsx")).default, (await SKINS.face()).default);
  const [library, skin] = partsOf(who as Peer);
  return createPeer((await LIBRARIES[library]()).default, (await SKINS[skin]()).default);
}
