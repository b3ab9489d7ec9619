// What passes between the store and the host, other than the answer itself.
import { dequal } from "dequal/lite";
import { useEffect, useRef } from "react";
import { describeFault } from "../labels/faults.ts";
import type { Piles } from "../model/piles.ts";
import { attempt, notify } from "../protocol/attempt.ts";
import { idText, type ReadPrompt } from "../protocol/prompt.ts";
import { isForAnother, readRejection, type Rejection } from "../protocol/reply.ts";
import type { AnyOptions } from "./options.ts";
import { toAnswer, type Asked } from "./state.ts";
import type { Store } from "./store.ts";

/** Runs when `values` change, and not when Strict Mode, Suspense or Activity runs effects again. */
export function useWhenChanged(values: readonly unknown[], run: () => void): void {
  const last = useRef<readonly unknown[]>(undefined);
  useEffect(() => {
    const changed = values.some((value, index) => !last.current || value !== last.current[index]);
    last.current = values;
    if (changed) run();
  });
}

export function useOnInvalid({ identity, fault }: ReadPrompt, { onInvalid, labels }: AnyOptions): void {
  useWhenChanged([identity], () => {
    if (!fault) return;
    const message = attempt(() => labels?.invalid?.(fault)) ?? describeFault(fault);
    notify(() => onInvalid?.({ ...fault, message }));
  });
}

export function useOnAnswer(piles: Piles | undefined, reversed: boolean, asked: Asked | undefined): void {
  useWhenChanged([piles, reversed], () => {
    if (piles && asked) notify(() => asked.options.onChange?.(toAnswer(piles, reversed, asked)));
  });
}

/** Tells the store of each new rejection, and of an `error` that the host has cleared. */
export function useOnError(
  store: Store | undefined,
  attempts: number | undefined,
  rejection: Rejection | undefined,
  { error, prompt }: AnyOptions,
): void {
  const last = useRef({ store, attempts, rejection, error, copiesErrors: false });
  useEffect(() => {
    const before = last.current;
    const given = error ? readRejection(error) : undefined;
    const isCopy =
      error !== before.error && given !== undefined && dequal(given, readRejection(before.error));
    const justSent = store === before.store && attempts !== before.attempts;
    last.current = {
      store,
      attempts,
      rejection,
      error,
      copiesErrors: before.copiesErrors || (isCopy && !justSent),
    };
    // An engine that refuses at once, in the same words as before, shows only as a new object in the render that
    // follows Confirm. That tells nothing in a host that makes a new object for every render.
    if (isCopy && justSent && !before.copiesErrors && !isForAnother(given, idText(prompt?.promptId))) {
      store?.report({ type: "rejected", rejection: given });
    } else if (store === before.store && rejection !== before.rejection) {
      store?.report(rejection ? { type: "rejected", rejection } : { type: "errorCleared" });
    }
  });
}
