import { useSyncExternalStore } from "react";

/** The subscription to something that never changes. */
export const never = (): (() => void) => () => {};

/** False on a server, and while React hydrates what a server rendered. */
export function useIsLive(): boolean {
  return useSyncExternalStore(
    never,
    () => true,
    () => false,
  );
}
