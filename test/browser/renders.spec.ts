import { comeToRest, pointOn } from "./support/geometry.ts";
import { LAYOUT_NAMES, openIn } from "./support/layouts.ts";
import { numbered, scryPrompt } from "./support/prompts.ts";
import { expect, test } from "./support/test.ts";

test.use({ reducedMotion: "reduce" });

for (const layout of LAYOUT_NAMES) {
  test(`in ${layout}, a drag renders no face, and a move within one place renders no card at all`, async ({
    page,
    host,
    player,
  }) => {
    const { length } = await openIn(host, layout, scryPrompt);
    await host.show({ prompt: scryPrompt(numbered(length).map((name) => ({ name, manaCost: "{U}" }))) });
    // Each render of a face asks for the words for its cost, and each render of a card for the name of its rank.
    const renders = await page.evaluateHandle(() => {
      const counts = { faces: 0, cards: 0 };
      window.host.show({
        labels: { symbol: () => `${++counts.faces}`, ranked: () => `${++counts.cards}` },
      });
      return counts;
    });
    const places = await Promise.all(
      [player.item("Card 2"), player.bin("libraryBottom"), player.item(`Card ${length}`)].map((target) =>
        pointOn(target),
      ),
    );
    const atRest = await renders.jsonValue();
    expect(Math.min(atRest.faces, atRest.cards)).toBeGreaterThanOrEqual(length);

    await player.lift("Card 1");
    for (const place of places) await player.pointer.moveTo(place);
    await expect(player.gap).toHaveText(String(length));
    const arrived = await renders.jsonValue();
    expect(arrived.faces).toBe(atRest.faces);

    const { x, y } = places.at(-1)!;
    for (let step = 1; step <= 10; step++) await player.pointer.moveTo({ x: x + step, y: y + (step % 3) });
    await comeToRest(player.gap);
    expect(await renders.jsonValue()).toEqual(arrived);
    await player.drop();
  });
}
