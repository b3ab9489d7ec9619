import type { Labels } from "../labels/defaults.ts";

export const de: Partial<Labels> = { undo: "Rückgängig" };
export const es: Partial<Labels> = { undo: "Deshacer" };
export const fr: Partial<Labels> = { undo: "Revenir en arrière" };
export const it: Partial<Labels> = { undo: "Annulla la mossa" };
export const ja: Partial<Labels> = { undo: "元に戻す" };
