import { useEffect, useRef, useState } from "react";
import { useLayoutEffect } from "../board/effects.ts";
import { readRejection, type Rejection } from "../protocol/rejection.ts";

/** A closed socket throws nothing, so a prompt that is still up this long after Confirm can be answered again. */
const PATIENCE = 2000;

type State = { phase: "open"; failure?: Rejection } | { phase: "sent" | "overdue"; attempt: object };

export interface Lock {
  phase: State["phase"];
  /** Why the last answer was not taken, while the player can act on it. */
  failure: Rejection | undefined;
  send: (submit: () => unknown) => void;
  unlock: () => void;
}

/** Lets Confirm answer once, and again whenever that answer may not have counted. */
export function useLock(rejection: Rejection | undefined): Lock {
  const [state, setState] = useState<State>({ phase: "open", failure: rejection });
  const [seen, setSeen] = useState(rejection);
  if (seen !== rejection) {
    setSeen(rejection);
    // A host that clears its error as it sends has not rejected the new answer.
    if (rejection || (state.phase === "open" && state.failure === seen))
      setState({ phase: "open", failure: rejection });
  }

  // Two presses can come before the render that the first one causes.
  const locked = useRef(false);
  useLayoutEffect(() => {
    locked.current = state.phase !== "open";
  }, [state]);

  useEffect(() => {
    if (state.phase !== "sent") return undefined;
    const timer = setTimeout(
      () => setState((now) => (now === state ? { ...state, phase: "overdue" } : now)),
      PATIENCE,
    );
    return () => clearTimeout(timer);
  }, [state]);

  function send(submit: () => unknown): void {
    if (locked.current) return;
    locked.current = true;
    const attempt = {};
    const fail = (reason: unknown): void =>
      setState((now) =>
        now.phase !== "open" && now.attempt === attempt
          ? { phase: "open", failure: readRejection(reason) }
          : now,
      );
    setState({ phase: "sent", attempt });
    try {
      Promise.resolve(submit()).catch(fail);
    } catch (reason) {
      fail(reason);
    }
  }

  return {
    phase: state.phase,
    failure: state.phase === "open" ? state.failure : undefined,
    send,
    unlock: () => setState({ phase: "open" }),
  };
}
