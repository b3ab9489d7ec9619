import { writeFile } from "node:fs/promises";
import { expect, test } from "@playwright/test";
import { format, resolveConfig } from "prettier";
import { surveyedCards } from "./cards.ts";
import type { measure, MeasuredCard } from "./measure.ts";

declare global {
  interface Window {
    measure: typeof measure;
  }
}

const FIXTURE = new URL("../../fixtures/forge-cards.json", import.meta.url);

test("Forge follows or reverses every card order, and which of the two is recorded", async ({ page }) => {
  const cards: MeasuredCard[] = [];
  for (const { name, plan } of surveyedCards) {
    await test.step(
      name,
      async () => {
        await page.goto("/survey/");
        const prompts = await page.evaluate((each) => window.measure(each), plan);
        console.log(
          `${name}: ${prompts.map(({ direction }) => direction).join(", ") || "no reorder prompt"}`,
        );
        cards.push({ name, prompts });
      },
      { timeout: 120_000 },
    );
  }

  // A broken autopilot would see no prompts, and must not replace the record.
  expect(cards.filter(({ prompts }) => prompts.length > 0).length).toBeGreaterThanOrEqual(20);
  const style = await resolveConfig(FIXTURE);
  await writeFile(FIXTURE, await format(JSON.stringify(cards), { ...style, parser: "json" }));
});
