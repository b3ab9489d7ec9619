import { dequal } from "dequal/lite";
import { useState } from "react";
import { attempt } from "../protocol/attempt.ts";

function createCache<Value>(kept: Value): (value: Value) => Value {
  // A host's object may hold a cycle, which overflows the comparison. It then counts as changed.
  return (value) => (kept = attempt(() => dequal(kept, value)) ? kept : value);
}

/** Keeps returning the same object for as long as `value` is equal to it. */
export function useStable<Value>(value: Value): Value {
  const [cache] = useState(() => createCache(value));
  return cache(value);
}
