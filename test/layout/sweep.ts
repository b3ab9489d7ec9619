import fc from "fast-check";

/** A prompt in a window, as far as its layout cares. */
export interface Sample {
  width: number;
  height: number;
  cards: number;
  bins: number;
  pictures: boolean;
  layout: "auto" | "cards" | "list";
}

const between = (min: number, max: number) => fc.noBias(fc.integer({ min, max }));

const windows = fc.oneof(
  fc.record({ width: between(320, 430), height: between(540, 900) }),
  fc.record({ width: between(560, 930), height: between(320, 430) }),
  fc.record({ width: between(320, 1600), height: between(320, 1000) }),
);

const prompts = fc.record({
  cards: fc.oneof(between(1, 7), between(1, 7), between(8, 20), between(21, 60)),
  bins: fc.constantFrom(1, 2, 2, 3, 4, 5),
  pictures: fc.boolean(),
  layout: fc.constantFrom("auto", "auto", "auto", "auto", "cards", "list"),
});

/** The same samples on every run: phones, phones on their side, and windows of any size. */
export function sweep(count: number): Sample[] {
  return fc
    .sample(fc.tuple(windows, prompts), { seed: 20270105, numRuns: count, unbiased: true })
    .map(([window, prompt]) => ({ ...window, ...prompt }));
}
