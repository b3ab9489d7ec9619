import { createContext, useContext, type Context } from "react";
import { callHost } from "../protocol/attempt.ts";
import { defaultLabels, type Labels } from "./defaults.ts";

export const LabelsContext: Context<Labels> = createContext(defaultLabels);

export function useLabels(): Labels {
  return useContext(LabelsContext);
}

type Label = string | ((...values: never[]) => unknown);

/** A label may be a string where a function is due, or the reverse. It gives nothing if it throws, or has no text. */
function say(label: unknown, values: never[]): string | undefined {
  const text: unknown = typeof label === "function" ? callHost((): unknown => label(...values)) : label;
  return typeof text === "string" || typeof text === "number" ? String(text) : undefined;
}

export function withDefaults(given: Partial<Labels> | null | undefined): Labels {
  if (!given) return defaultLabels;
  const labels = Object.entries<Label>(defaultLabels).map(([key, ours]) => {
    const label = (...values: never[]): string | undefined =>
      say(given[key as keyof Labels], values) ?? say(ours, values);
    return [key, typeof ours === "string" ? label() : label];
  });
  return Object.fromEntries(labels) as Labels;
}
