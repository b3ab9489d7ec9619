import { Suspense, type ReactNode } from "react";
import { ErrorBoundary } from "react-error-boundary";

/** Draws the host's content, or the fallback if that content throws, and while it suspends. */
export function Guarded({ fallback, children }: { fallback: ReactNode; children: ReactNode }): ReactNode {
  return (
    <ErrorBoundary fallback={fallback}>
      <Suspense fallback={fallback}>{children}</Suspense>
    </ErrorBoundary>
  );
}
