import type { Scene } from "../host/Client.tsx";
import type { Host } from "./host.ts";
import { scryPrompt } from "./prompts.ts";

const prompt = scryPrompt([
  { name: "Delver", isDoubleFaced: true, text: "Look at the top card of your library." },
  { name: "Wide" },
  { name: "Missing", text: "Draw a card." },
]);

/** Serves card-shaped pictures, but for a wide one and a broken one, once `arrival` has resolved. */
export async function openWithPictures(
  host: Host,
  { arrival, ...scene }: Scene & { arrival?: Promise<void> } = {},
): Promise<void> {
  const { page } = host;
  await host.open(prompt, scene);
  await page.route("**/pictures/**", async (route) => {
    await arrival;
    const address = route.request().url();
    const size = address.includes("Wide") ? 'width="680" height="488"' : 'width="488" height="680"';
    const picture = `<svg xmlns="http://www.w3.org/2000/svg" ${size} style="background: teal" />`;
    await route.fulfill({
      contentType: "image/svg+xml",
      body: address.includes("Missing") ? "broken" : picture,
    });
  });
  await page.evaluate(() => window.host.show({ cardImage: ({ id }, face) => `/pictures/${id}/${face}` }));
}
