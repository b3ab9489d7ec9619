import { useState } from "react";
import { readRejection, type Rejection } from "../protocol/rejection.ts";

/**
 * The `error` prop, if it belongs to the prompt on screen: one that names no prompt belongs to the prompt that was
 * up when it came. The object changes only when the error changes by value.
 */
export function useRejection(
  error: unknown,
  promptId: string | undefined,
  identity: string,
): Rejection | undefined {
  const read = error ? readRejection(error) : undefined;
  const signature = JSON.stringify(read);
  const [arrival, setArrival] = useState({ signature, identity, rejection: read });
  if (arrival.signature !== signature) setArrival({ signature, identity, rejection: read });

  const { rejection } = arrival;
  const named = rejection?.promptId && promptId !== undefined;
  return (named ? rejection.promptId === promptId : arrival.identity === identity) ? rejection : undefined;
}
