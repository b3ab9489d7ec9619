// A pointer presses only what shows at rest. The other buttons of a row are for keys and screen readers.
import type { Locator } from "@playwright/test";
import { boxOf, pointOn } from "./support/geometry.ts";
import { FIVE_ZONES, numbered, recording, reorderPrompt, scryPrompt } from "./support/prompts.ts";
import { expect, test } from "./support/test.ts";

const RECRUITER = recording("reorder-recruiter-44");
const IDS = RECRUITER.input.items.map(({ id }) => id);

const shows = (button: Locator): Promise<boolean> =>
  button.evaluate((element) => element.checkVisibility({ opacityProperty: true }));

test("a click on the far half of a card puts the held card in its place", async ({
  host,
  player,
  gestures,
}) => {
  await host.open(RECRUITER);
  for (const across of [0.6, 0.75, 0.95]) {
    await host.start({ prompt: RECRUITER });
    const [before = []] = await player.shown();
    await player.grip(before[38]!).click();
    await gestures.tapAt(await pointOn(player.face(before[2]!), 0.5, across));
    await player.expectShown([before.toSpliced(38, 1).toSpliced(2, 0, before[38]!)]);
  }
});

test("at the end of a name, a click looks and a drag drags", async ({ host, player, gestures }) => {
  await host.open(RECRUITER);
  const before = await player.shown();
  const end = await pointOn(player.face(IDS[5]!), 0.5, 0.7);
  await gestures.tapAt(end);
  await expect(player.look).toBeVisible();
  await player.click("Close");
  await player.expectShown(before);
  await player.lift(end);
  await player.drop();
});

test("a pen that cannot hover looks at the face that it taps", async ({ host, player, devtools }) => {
  await host.open(reorderPrompt(numbered(44)));
  const at = await pointOn(player.face("Card 6"), 0.5, 0.75);
  for (const type of ["mousePressed", "mouseReleased"] as const)
    await devtools.send("Input.dispatchMouseEvent", {
      type,
      ...at,
      button: "left",
      clickCount: 1,
      pointerType: "pen",
    });
  await expect(player.look).toHaveAccessibleName("Card 6");
  await player.expectShown([numbered(44)]);
});

for (const layout of ["auto", "list"] as const) {
  test(`buttons with no place show for the keyboard and not on hover, and shift nothing, in layout ${layout}`, async ({
    host,
    player,
  }) => {
    // Five bins, or narrow rows, leave first and last no room of their own.
    const zones = layout === "auto" ? FIVE_ZONES : undefined;
    await host.open(scryPrompt(["A", "B", "C"], { zones }), { layout, art: "pictures" });
    const shown = () => Promise.all(["Move B last", "Look at B"].map((name) => shows(player.button(name))));
    const resting = await boxOf(player.face("B"));
    await player.face("B").hover();
    expect(await shown()).toEqual([false, false]);
    await player.grip("A").focus();
    await player.press(layout === "list" ? "ArrowDown" : "ArrowRight");
    await expect.poll(shown).toEqual([true, true]);
    expect(await boxOf(player.face("B"))).toEqual(resting);
  });
}

test("a button that the keyboard has brought to show takes a click, and is unseen after it", async ({
  host,
  player,
  gestures,
}) => {
  await host.open(reorderPrompt(numbered(44)));
  await player.grip("Card 1").press("ArrowRight");
  await gestures.tapAt(await pointOn(player.button("Move Card 2 first"), 0.5, 0.5));
  await expect(player.grip("Card 2")).toHaveText("1");
  expect(await shows(player.button("Move Card 2 first"))).toBe(false);
});

test("with the host's own look, a mouse reaches a group's buttons by picking it up", async ({
  page,
  host,
  player,
}) => {
  await host.open(reorderPrompt([...numbered(30), ...Array<string>(10).fill("Island")]));
  await page.evaluate(() => window.host.show({ onLook() {} }));
  await player.click("Group alike", /Pick up Island x10/, "Ungroup Island x10");
  await expect(player.prompt.locator("[data-group]")).toHaveCount(0);
});
