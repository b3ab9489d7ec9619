import type { Locator } from "@playwright/test";
import { boxOf, contains, pointOn } from "./support/geometry.ts";
import { findSidewaysOverflow } from "./support/layout.ts";
import { FIVE_ZONES, recording, scryPrompt } from "./support/prompts.ts";
import { comeToRest } from "./support/scrolling.ts";
import { expect, test } from "./support/test.ts";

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
    return ink! - ground! > 128 ? "dark" : ground! - ink! > 128 ? "light" : "neither";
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

test("in forced colours, icons, the held card and the gap can still be seen", async ({
  page,
  host,
  player,
}) => {
  await page.emulateMedia({ forcedColors: "active", reducedMotion: "reduce" });
  await host.open(scryPrompt(["A", "B", "C"]));
  const looksTheSame = async (one: Buffer, other: Locator) => one.equals(await other.screenshot());
  expect(
    await looksTheSame(await player.button("Move B up").screenshot(), player.button("Move B down")),
  ).toBe(false);

  const face = player.item("B").locator(".mpk-face");
  const around = async (target: Locator): Promise<() => Promise<Buffer>> => {
    const { x, y, width } = await boxOf(target);
    return () => page.screenshot({ clip: { x, y: y - 4, width, height: 8 } });
  };
  const edge = await around(face);
  const resting = await edge();
  await face.click();
  expect(resting.equals(await edge()), "a held card looks like one at rest").toBe(false);

  await player.lift("A");
  await player.pointer.moveTo(await pointOn(player.bin("libraryBottom")));
  await expect(player.gap).not.toHaveCSS("border-top-style", "none");
  await player.drop();
});

for (const [reducedMotion, moves] of [
  ["no-preference", true],
  ["reduce", false],
] as const) {
  test(`rows ${moves ? "slide and flash" : "never move by themselves"} at prefers-reduced-motion: ${reducedMotion}`, async ({
    page,
    host,
    player,
  }) => {
    await page.emulateMedia({ reducedMotion });
    await host.open(scryPrompt(["A", "B", "C"]));
    const motions = await page.evaluateHandle(() => {
      const seen = new Set<string>();
      for (const type of ["transitionrun", "animationstart"]) addEventListener(type, () => seen.add(type));
      return seen;
    });
    const over = await pointOn(player.item("C"));
    await player.lift("A");
    await player.pointer.moveTo(over);
    await comeToRest(player.item("B"));
    await player.drop();
    await player.click("Move A first");
    await comeToRest(player.item("A"));
    expect(await motions.evaluate((seen) => [...seen].sort())).toEqual(
      moves ? ["animationstart", "transitionrun"] : [],
    );
  });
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
  await page.evaluate(() => (document.documentElement.style.fontSize = "200%"));
  expect(await size()).toBeCloseTo(normal * 2);
  for (const prompt of [recording("triggers-saga"), scryPrompt(["A", "B", "C"], { zones: FIVE_ZONES })]) {
    await host.show({ prompt });
    expect(await findSidewaysOverflow(player.prompt)).toEqual([]);
    await player.expectInView(player.button("Confirm"));
  }
  await player.click("Move C to Hand", "Confirm");
  await host.expectAnswers([["A", "B"], [], [], [], ["C"]]);
});

test("right to left, the first bin and the ranks are on the right, and a drag lands true", async ({
  page,
  host,
  player,
}) => {
  await host.open(scryPrompt(["A", "B"]));
  await page.evaluate(() => (document.dir = "rtl"));
  expect((await boxOf(player.bin("libraryBottom"))).x).toBeLessThan(
    (await boxOf(player.bin("libraryTop"))).x,
  );
  expect((await boxOf(player.grip("A"))).x).toBeGreaterThan((await pointOn(player.item("A"), 0.5, 0.8)).x);
  await player.lift("A");
  const to = await pointOn(player.bin("libraryBottom"));
  await player.pointer.moveTo(to);
  expect(contains(await boxOf(player.ghost), to), "the card is under the pointer").toBe(true);
  await player.drop();
  await player.expectShown([["B"], ["A"]]);
});
