import { useState } from "react";
import isEqual from "react-fast-compare";

/** Keeps returning the same object for as long as `value` is equal to it. */
export function useStable<Value>(value: Value): Value {
  const [kept, keep] = useState({ value });
  if (isEqual(kept.value, value)) return kept.value;
  keep({ value });
  return value;
}
