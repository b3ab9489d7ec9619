import { createContext, useContext, type Context } from "react";
import { defaultLabels, type Labels } from "./defaults.ts";

export const LabelsContext: Context<Labels> = createContext(defaultLabels);

export function useLabels(): Labels {
  return useContext(LabelsContext);
}

export function withDefaults(labels: Partial<Labels> | null | undefined): Labels {
  const given = Object.entries(labels ?? {}).filter(([, label]) => label !== undefined && label !== null);
  return { ...defaultLabels, ...Object.fromEntries(given) };
}
