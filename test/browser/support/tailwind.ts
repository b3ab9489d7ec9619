import { readFile } from "node:fs/promises";
import type { Page } from "@playwright/test";

/** Adds what `@import "tailwindcss"` gives for the libraries' classes and these, before or after the kit's styles. */
export async function addTailwind(page: Page, order: "before" | "after", className = ""): Promise<void> {
  const { compile } = await import("tailwindcss");
  const libraries = await readFile(new URL("../host/libraries.tsx", import.meta.url), "utf8");
  const source = await readFile(new URL(import.meta.resolve("tailwindcss/index.css")), "utf8");
  const css = (await compile(source)).build(`${libraries} ${className}`.split(/[\s"]/));
  await page.evaluate(
    ([textContent, place]) =>
      document.head[place](Object.assign(document.createElement("style"), { textContent })),
    [css, order === "before" ? "prepend" : "append"] as const,
  );
}
