// Hooks that know nothing of prompts.
import { dequal } from "dequal";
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
export const subscribeToNothing = (): (() => void) => () => {};

/** False on a server, and while React hydrates what a server rendered. */
export function useIsLive(): boolean {
  return useSyncExternalStore(
    subscribeToNothing,
    () => true,
    () => false,
  );
}

/** Makes a function that gives its last result again, for as long as it is called with values equal to that. */
function createStabiliser<Value>(first: Value): (value: Value) => Value {
  let last = first;
  return (value) => {
    // A host's object may hold a cycle, which overflows the comparison. It then counts as changed.
    if (!attempt(() => dequal(last, value))) last = value;
    return last;
  };
}

/**
 * Keeps returning the same object for as long as `value` is equal to it. It is a cache and not state: with state, a
 * value that is never equal, such as one with an inline function, would render for ever.
 */
export function useStable<Value>(value: Value): Value {
  const [stabilise] = useState(() => createStabiliser(value));
  return stabilise(value);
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
