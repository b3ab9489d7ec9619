import { expect } from "@playwright/test";
import { inNode } from "./run.ts";

/** Checks that the app in this folder can use `/scryfall` in plain Node, by `import` and by `require`. */
export async function expectScryfallWorks(app: string): Promise<void> {
  const results = await inNode(
    app,
    `
    import { createRequire } from "node:module";
    const entry = "mtg-prompt-kit/scryfall";
    const card = { id: "a", identity: { name: "Ilva" } };
    const results = [await import(entry), createRequire(import.meta.url)(entry)].map(({ fromScryfall }) => {
      const { cardImage, displayCard } = fromScryfall([{ name: "Ilva", loyalty: "4", image_uris: { normal: "/a.jpg" } }]);
      return [cardImage(card, "front"), displayCard(card).loyalty];
    });
    console.log(JSON.stringify(results));
  `,
  );
  expect(results).toEqual([
    ["/a.jpg", "4"],
    ["/a.jpg", "4"],
  ]);
}
