/** The nearest-rank percentile, so always a value that was measured. */
export function percentile(values: readonly number[], fraction: number): number {
  return values.toSorted((a, b) => a - b)[Math.ceil(values.length * fraction) - 1] ?? NaN;
}

export function median(values: readonly number[]): number {
  const upper = values.toSorted((a, b) => a - b)[values.length >> 1] ?? NaN;
  return (percentile(values, 0.5) + upper) / 2;
}

/** Measurements by the name of what was measured, in the order first seen. */
export class Samples extends Map<string, number[]> {
  add(name: string, value: number): void {
    this.set(name, [...this.of(name), value]);
  }

  of(name: string): number[] {
    return this.get(name) ?? [];
  }

  median(name: string): number {
    return median(this.of(name));
  }
}

/** All that any of these has measured, in the order of the one with the most. */
export function namesIn(columns: Samples[]): string[] {
  return [...new Set(columns.toSorted((a, b) => b.size - a.size).flatMap((samples) => [...samples.keys()]))];
}
