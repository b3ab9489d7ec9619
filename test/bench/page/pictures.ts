import type { Card } from "mtg-prompt-kit";

/** The size of Scryfall's usual scan. */
const SCAN = { width: 488, height: 680 };

async function paint(name: string): Promise<string> {
  const canvas = new OffscreenCanvas(SCAN.width, SCAN.height);
  const pen = canvas.getContext("2d", { willReadFrequently: true })!;
  pen.fillStyle = "tan";
  pen.fillRect(0, 0, SCAN.width, SCAN.height);
  pen.strokeText(name, 40, 40);
  return URL.createObjectURL(await canvas.convertToBlob({ type: "image/jpeg" }));
}

/** Makes a picture for each card name in memory, so that no network is measured. */
export async function paintCards(cards: Card[]): Promise<(card: Card) => string | undefined> {
  const nameOf = (card: Card): string => card.identity?.name ?? "";
  const addresses = new Map<string, string>();
  for (const name of new Set(cards.map(nameOf))) addresses.set(name, await paint(name));
  return (card) => addresses.get(nameOf(card));
}
