// Hooks that know nothing of prompts.
import { dequal } from "dequal/lite";
import {
  useEffect,
  useLayoutEffect as useClientLayoutEffect,
  useRef,
  useState,
  useSyncExternalStore,
} from "react";
import { attempt } from "../protocol/attempt.ts";

/** React 18 warns of its own `useLayoutEffect` on a server, where no effect runs anyway. */
export const useLayoutEffect: typeof useEffect = globalThis.document ? useClientLayoutEffect : useEffect;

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

/**
 * Keeps returning the same object for as long as `value` is equal to it. A change renders the caller once more,
 * so the same props must give an equal value: it may hold no function that is made in that render.
 */
export function useStable<Value>(value: Value): Value {
  const [kept, keep] = useState(() => value);
  // A host's object may hold a cycle, which overflows the comparison. It then counts as changed.
  if (attempt(() => dequal(kept, value))) return kept;
  keep(() => value);
  return value;
}

/** Runs when `values` change, and not when Strict Mode, Suspense or Activity runs effects again. */
export function useWhenChanged(values: readonly unknown[], run: () => void): void {
  const last = useRef<readonly unknown[]>(undefined);
  useEffect(() => {
    const changed = values.some((value, index) => !last.current || value !== last.current[index]);
    last.current = values;
    if (changed) run();
  });
}
