import type { Locator } from "@playwright/test";
import { boxOf, comeToRest, contains, findSidewaysOverflow, pointOn } from "./support/geometry.ts";
import { expectShape, openIn } from "./support/layouts.ts";
import { MARKUP } from "./support/markup.ts";
import { FIVE_ZONES, numbered, recording, scryPrompt, uneven } from "./support/prompts.ts";
import { expect, READS_PIXELS, test } from "./support/test.ts";

/** Whether an element is light text on a dark ground, or the reverse. */
function schemeOf(target: Locator): Promise<string> {
  return target.evaluate((element) => {
    const canvas = new OffscreenCanvas(1, 1).getContext("2d", { willReadFrequently: true })!;
    const { color, backgroundColor } = getComputedStyle(element);
    const [ink, ground] = [color, backgroundColor].map((colour) => {
      canvas.fillStyle = colour;
      canvas.fillRect(0, 0, 1, 1);
      return canvas.getImageData(0, 0, 1, 1).data[1]!;
    });
    if (ink! - ground! > 128) return "dark";
    return ground! - ink! > 128 ? "light" : "neither";
  });
}

test("light and dark follow the host, and the system only where the host does", async ({
  page,
  host,
  player,
}) => {
  await host.open(scryPrompt(["A"]));
  for (const [system, attribute, value, scheme] of [
    ["dark", "class", "", "light"],
    ["light", "class", "dark", "dark"],
    ["light", "data-theme", "dark", "dark"],
    ["light", "style", "color-scheme: dark", "dark"],
    ["dark", "style", "color-scheme: light dark", "dark"],
    ["light", "style", "color-scheme: light dark", "light"],
  ] as const) {
    await page.emulateMedia({ colorScheme: system });
    await page.evaluate(([name, text]) => document.documentElement.setAttribute(name, text), [
      attribute,
      value,
    ] as const);
    expect(await schemeOf(player.prompt), `${attribute}="${value}" on a ${system} system`).toBe(scheme);
    await page.evaluate((name) => document.documentElement.removeAttribute(name), attribute);
  }
});

for (const layout of ["a line of cards", "a grid of names", "rows"] as const) {
  test(
    `in forced colours, icons, the held card and the gap can still be seen in ${layout}`,
    READS_PIXELS,
    async ({ page, host, player }) => {
      await page.emulateMedia({ forcedColors: "active", reducedMotion: "reduce" });
      await openIn(host, layout, scryPrompt);
      const picture = async (target: Locator, height?: number): Promise<Buffer> => {
        const box = await boxOf(target);
        return page.screenshot({ clip: height ? { ...box, y: box.y - height / 2, height } : box });
      };
      const resting = await picture(player.face("Card 2"), 8);
      await player.grip("Card 2").click();
      await page.mouse.move(0, 0);
      expect(
        resting.equals(await picture(player.face("Card 2"), 8)),
        "a held card looks like one at rest",
      ).toBe(false);
      await player.press("Escape");

      await player.face("Card 2").click({ position: { x: 50, y: 12 } });
      const [up, down] = [player.button("Move Card 2 up"), player.button("Move Card 2 down")];
      expect((await picture(up)).equals(await picture(down)), "up looks like down").toBe(false);
      await player.press("Escape");

      await player.lift("Card 1");
      await player.pointer.moveTo(await pointOn(player.bin("libraryBottom")));
      await expect(player.gap).not.toHaveCSS("border-top-style", "none");
      await player.drop();
    },
  );

  for (const [reducedMotion, moves] of [
    ["no-preference", true],
    ["reduce", false],
  ] as const) {
    test(`in ${layout}, cards ${moves ? "slide and glide" : "never move by themselves"} at prefers-reduced-motion: ${reducedMotion}`, async ({
      page,
      host,
      player,
    }) => {
      await page.emulateMedia({ reducedMotion });
      await openIn(host, layout, scryPrompt);
      const motions = await page.evaluateHandle(() => {
        const seen = new Set<string>();
        for (const type of ["transitionrun", "animationstart"]) addEventListener(type, () => seen.add(type));
        // A script's animation sends no event, but is there a microtask after the cards have changed places.
        function noteGlide(): void {
          if (document.getAnimations().some(({ constructor }) => constructor === Animation))
            seen.add("glide");
        }
        const observer = new MutationObserver(() => queueMicrotask(noteGlide));
        observer.observe(document.querySelector("[data-pile]")!, { childList: true });
        return seen;
      });
      const over = await pointOn(player.item("Card 3"));
      await player.lift("Card 1");
      await player.pointer.moveTo(over);
      await comeToRest(player.item("Card 2"));
      await player.drop();
      await player.press("Shift+Home");
      await comeToRest(player.item("Card 1"));
      expect(await motions.evaluate((seen) => [...seen].sort())).toEqual(
        moves ? ["glide", "transitionrun"] : [],
      );
    });
  }
}

test("text at 200% doubles, with nothing lost at the side and Confirm in view", async ({
  page,
  host,
  player,
}) => {
  await page.setViewportSize({ width: 640, height: 720 });
  await host.open(recording("triggers-saga"));
  const text = player.prompt.getByText("Knights you control");
  const size = () => text.evaluate((element) => parseFloat(getComputedStyle(element).fontSize));
  const normal = await size();
  await page.evaluate(() => {
    document.documentElement.style.fontSize = "200%";
  });
  expect(await size()).toBeCloseTo(normal * 2);
  for (const prompt of [recording("triggers-saga"), scryPrompt(["A", "B", "C"], { zones: FIVE_ZONES })]) {
    await host.show({ prompt });
    expect(await findSidewaysOverflow(player.prompt)).toEqual([]);
    await player.expectInView(player.button("Confirm"));
  }
  await player.face("C").click();
  await player.click("Move C to Hand", "Confirm");
  await host.expectAnswers([["A", "B"], [], [], [], ["C"]]);
});

for (const [name, count, layout, shape] of [
  ["cards", 3, "auto", "card"],
  ["names", 30, "auto", "name"],
  ["rows", 3, "list", "list"],
] as const) {
  test(`${name} at 200% text show each name whole, and can be dragged and read`, async ({
    page,
    host,
    player,
  }) => {
    const cards = numbered(count);
    await page.setViewportSize({ width: 1280, height: 900 });
    await host.open(scryPrompt(uneven(cards)), { layout });
    await page.evaluate(() => {
      document.documentElement.style.fontSize = "200%";
    });
    await comeToRest(player.button("Confirm"));
    await expectShape(page, shape);
    expect(await findSidewaysOverflow(player.prompt)).toEqual([]);
    for (const card of cards.slice(0, 3)) {
      const title = player.item(card).getByText(card, { exact: true });
      await expect(title).toBeInViewport({ ratio: 0.99 });
      expect((await boxOf(title)).height).toBeGreaterThanOrEqual(22);
    }
    await player.face("Card 2").click({ position: { x: 100, y: 24 } });
    await player.expectInView(player.look.getByText("Ability 1 of Card 2."));
    await player.press("Escape");
    await player.drag("Card 1", player.bin("libraryBottom"));
    await player.expectInView(player.button("Confirm"));
    await player.click("Confirm");
    await host.expectAnswers([cards.slice(1), ["Card 1"]]);
  });
}

for (const layout of ["a line of cards", "a grid of names", "rows"] as const) {
  test(`right to left, in ${layout}, what comes first and the ranks are on the right, and a drag lands true`, async ({
    page,
    host,
    player,
  }) => {
    await page.setViewportSize({ width: 1280, height: 650 });
    const cards = await openIn(host, layout, scryPrompt);
    await page.evaluate(() => {
      document.dir = "rtl";
    });
    // These names fill the width, and their second bin stands below.
    const next = layout === "a grid of names" ? player.item("Card 2") : player.bin("libraryBottom");
    expect((await boxOf(next)).x).toBeLessThan((await boxOf(player.item("Card 1"))).x);
    expect((await boxOf(player.grip("Card 1"))).x).toBeGreaterThan(
      (await pointOn(player.item("Card 1"), 0.5, 0.8)).x,
    );
    await player.lift(await pointOn(player.item("Card 1"), 0.3, 0.7));
    const to = await pointOn(player.bin("libraryBottom"));
    await player.pointer.moveTo(to);
    expect(contains(await boxOf(player.ghost), to), "the card is under the pointer").toBe(true);
    await player.drop();
    await player.expectShown([cards.slice(1), ["Card 1"]]);
  });
}

test(
  "under Chrome's automatic dark theme, icons and mana symbols stand out",
  READS_PIXELS,
  async ({ page, host, player, devtools }) => {
    /** The darkest and the lightest green in the middle of an element, from 0 to 255. */
    async function rangeOf(target: Locator): Promise<{ darkest: number; lightest: number }> {
      const { x, y, width, height } = await boxOf(target);
      const clip = { x: x + width / 2 - 5, y: y + height / 2 - 5, width: 10, height: 10 };
      return page.evaluate(
        async (bytes) => {
          const picture = await createImageBitmap(new Blob([new Uint8Array(bytes)]));
          const canvas = new OffscreenCanvas(picture.width, picture.height).getContext("2d")!;
          canvas.drawImage(picture, 0, 0);
          const greens = canvas
            .getImageData(0, 0, picture.width, picture.height)
            .data.filter((_, at) => at % 4 === 1);
          return { darkest: Math.min(...greens), lightest: Math.max(...greens) };
        },
        [...(await page.screenshot({ clip }))],
      );
    }

    await page.emulateMedia({ colorScheme: "dark" });
    await devtools.send("Emulation.setAutoDarkModeOverride", { enabled: true });
    await host.open(scryPrompt([{ name: "A", manaCost: "{2}" }, "B", "C"]));
    await player.face("A").getByText("A", { exact: true }).click();
    const cost = player.look.locator(`${MARKUP.cost} > *`).first();
    for (const target of [player.button("Close"), cost]) {
      const { darkest, lightest } = await rangeOf(target);
      expect.soft(lightest - darkest, String(target)).toBeGreaterThan(100);
    }
    await devtools.send("Emulation.setAutoDarkModeOverride", {});
  },
);
