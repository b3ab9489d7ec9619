import { comeToRest, pointOn } from "./support/geometry.ts";
import { LAYOUT_NAMES, openIn } from "./support/layouts.ts";
import type { Player } from "./support/player.ts";
import { numbered, reorderPrompt, scryPrompt } from "./support/prompts.ts";
import { expect, test } from "./support/test.ts";

test.use({ reducedMotion: "reduce" });

for (const layout of LAYOUT_NAMES) {
  test(`in ${layout}, a drag renders no face but its own, and a move within one place renders no card at all`, async ({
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
    expect(arrived.faces).toBe(atRest.faces + 1);

    const { x, y } = places.at(-1)!;
    for (let step = 1; step <= 10; step++) await player.pointer.moveTo({ x: x + step, y: y + (step % 3) });
    await comeToRest(player.gap);
    expect(await renders.jsonValue()).toEqual(arrived);
    await player.drop();
  });
}

/** How often the host rendered, and the cards whose row or face did. */
interface Renders {
  host: number;
  rows: string[];
  faces: string[];
}

/** Returns what tells of the renders since it was last asked. */
async function watchRenders(player: Player): Promise<() => Promise<Renders>> {
  const log = await player.prompt.page().evaluateHandle(() => {
    const seen = { host: 0, rows: new Set<string>(), faces: new Set<string>() };
    window.host.show({
      onRender: () => seen.host++,
      renderCard({ id }) {
        seen.faces.add(id);
        return id;
      },
      labels: {
        ranked(rank, action) {
          // Of a name such as "Put Card 1 in the place of Card 2", the last card is the row's own.
          seen.rows.add(action.match(/Card \d+/g)?.at(-1) ?? action);
          return `${rank}. ${action}`;
        },
      },
    });
    return seen;
  });
  return async () => {
    await comeToRest(player.prompt);
    return log.evaluate((seen) => {
      const renders = { host: seen.host, rows: [...seen.rows], faces: [...seen.faces] };
      Object.assign(seen, { host: 0, rows: new Set(), faces: new Set() });
      return renders;
    });
  };
}

for (const layout of LAYOUT_NAMES) {
  test(`in ${layout}, focus, hover, the look and a drag render no host, and only the cards that they touch`, async ({
    host,
    player,
    gestures,
  }) => {
    const ids = await openIn(host, layout, scryPrompt, { assembly: "withInlineFaces" });
    // The host renders once when Confirm has armed, for `canConfirm`.
    await expect(player.button("Confirm")).toBeEnabled();
    const since = await watchRenders(player);
    const atRest = await since();
    expect(atRest.host).toBeGreaterThan(0);
    expect(atRest.rows).toEqual(expect.arrayContaining(ids));

    async function expectOnly(act: string, rows: string[], faces: string[] = []): Promise<void> {
      const renders = await since();
      const needless = {
        host: renders.host,
        rows: renders.rows.filter((id) => !rows.includes(id)),
        faces: renders.faces.filter((id) => !faces.includes(id)),
      };
      expect.soft(needless, act).toEqual({ host: 0, rows: [], faces: [] });
    }

    await player.grip("Card 1").focus();
    await player.press(layout === "rows" ? "ArrowDown" : "ArrowRight");
    await expect(player.grip("Card 2")).toBeFocused();
    await expectOnly("focus and an arrow key", ["Card 1", "Card 2"]);

    await player.item("Card 3").hover();
    await expectOnly("hover", ["Card 3"]);

    await gestures.tap(player.face("Card 2"));
    await expect(player.look).toHaveAccessibleName("Card 2");
    await player.press("Escape");
    await expect(player.look).toBeHidden();
    await expectOnly("the look", ["Card 2"], ["Card 2"]);

    const to = await pointOn(player.item("Card 3"));
    await player.lift("Card 2");
    await player.pointer.moveTo(to);
    await expect(player.gap).toHaveText("3");
    await player.press("Escape");
    await player.drop();
    await expectOnly("a drag by one place, which is cancelled", ["Card 2", "Card 3"], ["Card 2"]);
    await player.expectShown([ids, []]);
  });
}

test("a face that is moved up by more than ten places, and back, is not mounted anew", async ({
  host,
  player,
}) => {
  const ids = numbered(14);
  await host.open(reorderPrompt(ids), { art: "canvas", layout: "cards" });
  await expect(player.prompt.locator("canvas")).toHaveCount(ids.length);
  const mounted = await player.prompt.evaluateHandle((root) => [...root.querySelectorAll("canvas")]);
  for (const [key, order] of [
    ["Shift+Home", ["Card 14", ...ids.slice(0, -1)]],
    ["Shift+End", ids],
  ] as const) {
    await player.grip("Card 14").press(key);
    await player.expectShown([order]);
    expect(await mounted.evaluate((all) => all.filter(({ isConnected }) => isConnected).length), key).toBe(
      ids.length,
    );
  }
});
