interface Orderable {
  id: string;
  card?: { id?: unknown } | null | undefined;
  oracle?: string | null | undefined;
}

/** The wire does not say what is being ordered. A trigger has an oracle, and an id other than its card's. */
export function areTriggers(items: readonly Orderable[]): boolean {
  return items.some(
    (item) => typeof item.oracle === "string" && item.oracle.trim() !== "" && item.id !== item.card?.id,
  );
}
