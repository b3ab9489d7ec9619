import { useEffect, useLayoutEffect as useClientLayoutEffect } from "react";

/** React 18 warns of its own `useLayoutEffect` on a server, where no effect runs anyway. */
export const useLayoutEffect: typeof useEffect = globalThis.document ? useClientLayoutEffect : useEffect;
