// Hooks that know nothing of prompts.
import { dequal } from "dequal";
import {
  useEffect,
  useInsertionEffect,
  useLayoutEffect as useClientLayoutEffect,
  useRef,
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

/** Keeps returning the same object for as long as `value` is equal to it. */
export function useStable<Value>(value: Value): Value {
  // Not state: a value that is never equal, as with a function made in this render, would then render for ever.
  const committed = useRef(value);
  // A host's object may hold a cycle, which overflows the comparison. It then counts as changed.
  // oxlint-disable-next-line react/refs -- It is a cache: either answer is equal to `value`.
  const stable = attempt(() => dequal(committed.current, value)) ? committed.current : value;
  useInsertionEffect(() => {
    committed.current = stable;
  });
  return stable;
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
