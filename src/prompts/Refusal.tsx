import { useEffect, useRef, type ReactNode } from "react";
import { useLabels } from "../labels/context.ts";
import { notify } from "../protocol/attempt.ts";
import type { Fault, Problem } from "../protocol/problem.ts";

/** Tells the player and the host, once, why a prompt cannot be answered. */
export function Refusal({
  fault,
  onInvalid,
}: {
  fault: Fault;
  onInvalid: ((problem: Problem) => void) | undefined;
}): ReactNode {
  const message = useLabels().invalid(fault);
  const told = useRef(false);
  useEffect(() => {
    if (told.current) return;
    told.current = true;
    notify(() => onInvalid?.({ ...fault, message }));
  });
  return (
    <p className="mpk-refusal" role="alert">
      {message}
    </p>
  );
}
