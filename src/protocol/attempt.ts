/** Calls the host's code, a fault in which must not cost the player the prompt. */
export function attempt<Result>(call: () => Result, onError?: (error: unknown) => void): Result | undefined {
  try {
    return call();
  } catch (error) {
    onError?.(error);
    return undefined;
  }
}

/** Calls the host, and returns its result. What it throws goes to `reportError`, since the host would not otherwise notice. */
export function callHost<Result>(call: () => Result): Result | undefined {
  return attempt(call, (error) => globalThis.reportError?.(error));
}
