import { scryPrompt } from "../support/prompts.ts";
import { expect, test } from "./support/test.ts";

test("a host's own elements look the same inside the root as outside it", async ({ game, page }) => {
  await game.open(scryPrompt(["A", "B"]), { build: "withOwnElements" });
  // The root's ink is inherited on purpose, so that a host's text can be read on its surface.
  await page.addStyleTag({ content: "section { color: navy; width: 300px; flex: none }" });
  const [inside, outside] = await page.evaluate(() =>
    ["inside", "outside"].map((id) =>
      [...document.querySelectorAll(`#${id} *`)].flatMap((element) => {
        const style = getComputedStyle(element);
        return [...style]
          .filter((name) => !name.startsWith("--"))
          .map((name) => `${element.localName} ${name}: ${style.getPropertyValue(name)}`);
      }),
    ),
  );
  expect(inside!.length).toBeGreaterThan(1000);
  expect(inside!.filter((declaration, index) => declaration !== outside![index])).toEqual([]);
});

for (const layout of ["list", "cards"] as const) {
  test(`a fixed element in a host's face is placed against the screen, laid out as ${layout}`, async ({
    game,
    player,
  }) => {
    await game.open(scryPrompt(["A", "B"]), { layout, art: "withPreview" });
    expect(await player.item("B").getByText("Preview").boundingBox()).toMatchObject({ x: 0, y: 0 });
  });
}
