import type { Locator, Page } from "@playwright/test";
import type { Scene } from "./host/Client.tsx";
import { boxOf, pointOn } from "./support/geometry.ts";
import { swipe } from "./support/gestures.ts";
import type { Player } from "./support/player.ts";
import { reorderPrompt, scryPrompt, triggerPrompt } from "./support/prompts.ts";
import { unreadable } from "./support/reading.ts";
import { LAPTOP, PHONE } from "./support/screens.ts";
import { placesOn, shifts } from "./support/stillness.ts";
import { expect, test } from "./support/test.ts";

const SCRY = scryPrompt(["A", "B", "C"].map((name) => ({ name, text: "Draw a card." })));
const TRIGGERS = triggerPrompt(
  ["Soul Warden", "Blood Artist", "Sun Titan"].map((card) => ({ card, oracle: "You gain 1 life." })),
);

const part = (name: string): string => `[data-part="${name}"]`;

/** What is wrong with how the client's card is drawn in `place`. */
function faultsOfCard(place: Locator, mustFill: boolean): Promise<string[]> {
  return place.locator("[data-own]").evaluate((card: HTMLElement, fills) => {
    const faults: string[] = [];
    const box = card.getBoundingClientRect();
    const told = Number(card.dataset["own"]);
    if (!(Math.abs(box.width - told) <= 2)) faults.push(`it is ${box.width} px wide, and was told ${told}`);
    if (Math.abs(box.width / box.height - 63 / 88) > 0.02) faults.push("it is stretched");

    const leaves = (outer: DOMRect): number =>
      Math.min(
        box.left - outer.left,
        box.top - outer.top,
        outer.right - box.right,
        outer.bottom - box.bottom,
      );
    const face = (card.closest('[data-part="face"]') ??
      card.closest("[data-part], li"))!.getBoundingClientRect();
    if (leaves(face) < -1) faults.push("it sticks out of its face");
    if (fills && face.width - box.width > 3 && face.height - box.height > 3) faults.push("it is adrift");

    const glow = Math.min(6, (6 * box.width) / card.offsetWidth);
    for (let around = card.parentElement; around; around = around.parentElement) {
      const { overflow, contain, clipPath, position } = getComputedStyle(around);
      const clips = overflow !== "visible" || clipPath !== "none" || /paint|strict|content/.test(contain);
      if (clips && leaves(around.getBoundingClientRect()) < glow - 1)
        faults.push(`${around.className} clips its glow`);
      if (position === "fixed") break;
    }
    return faults;
  }, mustFill);
}

async function expectCardFits(place: Locator, where: string, mustFill = true): Promise<void> {
  await expect
    .configure({ soft: true })
    .poll(() => faultsOfCard(place, mustFill), where)
    .toEqual([]);
}

async function expectFitEverywhere(player: Player): Promise<void> {
  await expectCardFits(player.item("A"), "in a cell");
  await player.lift("A");
  await expectCardFits(player.prompt.locator(part("ghost")), "in a drag");
  await player.press("Escape");
  await player.drop();
  await player.click("Move B to Bottom of library", "Move C to Bottom of library");
  for (const id of ["B", "C"]) await expectCardFits(player.item(id), "in a fan");
  await player.button("Look at A").press("Enter");
  await expectCardFits(player.look, "in the look", false);
  await expect(player.look.locator("[data-own]")).toBeInViewport({ ratio: 0.99 });
}

test.describe("the client's own card", () => {
  test.use({ ...LAPTOP, reducedMotion: "reduce" });

  for (const art of ["fluid", "small", "large"] as const) {
    test(`that is ${art} fits a cell, a drag, a fan, the look and a trigger's row, with its glow`, async ({
      host,
      player,
    }) => {
      await host.open(SCRY, { art });
      await expectFitEverywhere(player);

      await host.show({ prompt: TRIGGERS });
      const row = player.item("trigger-0");
      await expectCardFits(row, "in a row", false);
      const thumbnail = await boxOf(row.locator("[data-own]"));
      for (const words of [row.getByText("Soul Warden"), row.getByText("You gain 1 life.")]) {
        expect(await unreadable(words)).toEqual([]);
        expect((await boxOf(words)).x).toBeGreaterThanOrEqual(thumbnail.x + thumbnail.width);
      }
    });
  }

  test("is told a thumbnail's true width under a least font size", async ({ largePrintHost: host }) => {
    const row = host.page.locator("[data-item-id]").first();
    await host.open(SCRY, { art: "fluid", layout: "list" });
    await expectCardFits(row, "in a card's row", false);
    await host.show({ prompt: TRIGGERS });
    await expectCardFits(row, "in a trigger's row", false);
  });

  test("fits once its picture has come, and nothing moves", async ({ page, host, player }) => {
    let arrive!: () => void;
    const arrival = new Promise<void>((resolve) => {
      arrive = resolve;
    });
    await page.route("**/pictures/**", async (route) => {
      await arrival;
      const body = `<svg xmlns="http://www.w3.org/2000/svg" width="488" height="680"/>`;
      await route.fulfill({ contentType: "image/svg+xml", body });
    });
    await host.open(SCRY, { art: "ownPicture" });
    const before = await placesOn(page);
    arrive();
    await expectCardFits(player.item("C"), "once it has come");
    expect(shifts(before, await placesOn(page))).toEqual([]);
    await expectFitEverywhere(player);
  });

  test("of 176 px leaves three triggers in view at 1440x810", async ({ page, host, player }) => {
    await page.setViewportSize({ width: 1440, height: 810 });
    await host.open(TRIGGERS, { art: "medium", frame: "dialog" });
    for (const index of [0, 1, 2]) await player.expectInView(player.item(`trigger-${index}`));
    await player.expectInView(player.button("Confirm"));
  });

  test.describe("at 844x390", () => {
    test.use({ ...PHONE, viewport: { width: 844, height: 390 } });

    test("gets smaller under the client's own header and gaps, and stays a card", async ({
      host,
      player,
    }) => {
      await host.open(SCRY, { art: "medium", assembly: "withOwnHeader" });
      await expect(player.prompt.locator("[data-own]")).toHaveCount(3);
      for (const id of ["A", "B", "C"]) await player.expectInView(player.item(id).locator("[data-own]"));
      await player.expectInView(player.button("Confirm"));
    });
  });
});

/** Gives the client this callback, and returns what reads out its calls since the last reading. */
async function hear(page: Page, callback: "onLook" | "onHighlight" | "onEvent") {
  const calls = await page.evaluateHandle((name) => {
    const heard: string[] = [];
    const note = (...words: unknown[]): void => {
      heard.push(words.filter(Boolean).join(" "));
    };
    const whose = (element?: Element): string | undefined =>
      element && `in ${element.closest("[data-item-id]")?.getAttribute("data-item-id")}`;
    const callbacks: Scene = {
      onLook: (card, item) => note(card.id, item.zone, whose(item.element)),
      onHighlight: (card, item) => note(card?.id ?? "none", item?.by, whose(item?.element)),
      onEvent: ({ type, id }) => note(type, id),
    };
    window.host.show({ [name]: callbacks[name] });
    return heard;
  }, callback);
  return (): Promise<string[]> => calls.evaluate((heard) => heard.splice(0));
}

for (const [pointer, device] of Object.entries({ mouse: LAPTOP, finger: PHONE })) {
  test.describe(`with a ${pointer}`, () => {
    test.use({ ...device, reducedMotion: "reduce" });

    test("`onLook` takes the place of the look, for a tap, `Look at` and a long press", async ({
      page,
      host,
      player,
      gestures,
    }) => {
      await host.open(reorderPrompt(["A", "B", "C", "D", "E"]), { art: "fluid" });
      const looks = await hear(page, "onLook");
      await gestures.tap(player.face("B"));
      expect(await looks()).toEqual(["B order in B"]);
      await player.button("Look at C").press("Enter");
      expect(await looks()).toEqual(["C order in C"]);

      await gestures.tap(player.button("Pick in order"));
      await player.pointer.press(await pointOn(player.face("D"), 0.5, 0.5));
      await expect.poll(looks).toEqual(["D order in D"]);
      await player.pointer.release();
      await expect(player.look).toHaveCount(0);
      await player.click("Confirm");
      expect(await looks()).toEqual([]);
      await host.expectAnswers([["A", "B", "C", "D", "E"]]);
    });

    test("`onEvent` hears of a drag once as it starts, and once as it ends", async ({
      page,
      host,
      player,
    }) => {
      await host.open(SCRY);
      const events = await hear(page, "onEvent");
      const lift = async (id: string) => player.lift(await pointOn(player.grip(id), 0.5, 0.5));
      const [overB, bottom] = [await pointOn(player.item("B")), await pointOn(player.bin("libraryBottom"))];
      await lift("A");
      await player.pointer.moveTo(overB);
      expect(await events()).toEqual(["pickUp A"]);
      await player.drop(bottom);
      expect(await events()).toEqual(["move A"]);

      await lift("B");
      await player.drop();
      expect(await events(), "dropped where it was").toEqual(["pickUp B", "cancel B"]);
      await lift("C");
      await player.pointer.moveTo(bottom);
      await player.press("Escape");
      await player.drop();
      expect(await events(), "cancelled").toEqual(["pickUp C", "cancel C"]);
      await player.expectShown([["B", "C"], ["A"]]);
    });

    test("a `shownAnswer` has no controls but the look", async ({ host, player, gestures }) => {
      const shown = (zoneCardIds: string[][]): Scene => ({
        shownAnswer: { promptId: 1, output: { type: "scryDecision", zoneCardIds } },
      });
      await host.open(SCRY, shown([["C", "A"], ["B"]]));
      await player.expectShown([["C", "A"], ["B"]]);
      const controls = player.prompt.locator(
        '[data-control]:not([data-control="look"], [data-control="grip"])',
      );
      await expect(controls).toHaveCount(0);

      const bottom = await pointOn(player.bin("libraryBottom"));
      await swipe(player, await pointOn(player.grip("A"), 0.5, 0.5), bottom);
      await gestures.tap(player.face("C"));
      await expect(player.look).toHaveAccessibleName("C");
      await expect(player.look.getByRole("button")).toHaveAccessibleName("Close");
      await player.press("Escape", "2", "Shift+End", "Control+Enter");
      await player.expectShown([["C", "A"], ["B"]]);

      await host.show(shown([[], ["A", "B", "C"]]));
      await player.expectShown([[], ["A", "B", "C"]]);
      await host.expectAnswers();
    });
  });
}

test("`onHighlight` gets the card's element, and whether the pointer or focus is on it", async ({
  page,
  host,
  player,
}) => {
  await host.open(SCRY);
  await page.mouse.move(0, 0);
  const highlights = await hear(page, "onHighlight");
  const last = async (): Promise<string | undefined> => (await highlights()).at(-1);
  await player.face("B").hover();
  await expect.poll(last).toBe("B pointer in B");
  await page.mouse.move(0, 0);
  await expect.poll(last).toBe("none");
  await player.press("Tab");
  await expect.poll(last).toBe("A focus in A");
});

test("while the client's rule is broken, Ctrl+Enter sends nothing", async ({ page, host, player }) => {
  await host.open(SCRY, { assembly: "fromParts" });
  await page.evaluate(() =>
    window.host.show({ validate: ([top]) => (top!.items.length > 2 ? "Keep two at most." : undefined) }),
  );
  await player.grip("A").press("Control+Enter");
  await host.expectAnswers();
  await player.expectInView(player.prompt.getByText("Keep two at most.").first());
  await player.press("2", "Control+Enter");
  await host.expectAnswers([["B", "C"], ["A"]]);
});

test("a client's rule restyles each `data-part`", async ({ page, host, player }) => {
  await host.open(SCRY);
  await page.addStyleTag({ content: ".mpk [data-part] { background-color: rgb(1, 2, 3) }" });
  const expectRestyled = (name: string): Promise<void> =>
    expect(player.prompt.locator(part(name)).last(), name).toHaveCSS("background-color", "rgb(1, 2, 3)");
  await player.click("Move A to Bottom of library");
  for (const name of ["header", "footer", "face", "rank", "buttons", "hole", "end"])
    await expectRestyled(name);
  await player.face("B").click();
  await expectRestyled("look");
  await player.press("Escape");
  await player.lift("C");
  await expectRestyled("ghost");
  await player.drop();
});

test("`--mpk-motion` is the length of a glide, and only the face glides", async ({ host, player }) => {
  for (const [length, glides] of [
    ["40s", ["face for 40000 ms"]],
    ["50000ms", ["face for 50000 ms"]],
    ["0s", []],
  ] as const) {
    await host.open(SCRY, { style: { "--mpk-motion": length } as Scene["style"] });
    await player.click("Move A to Bottom of library");
    const running = await player.item("A").evaluate((row) =>
      row
        .getAnimations({ subtree: true })
        .map(({ effect }) => effect as KeyframeEffect)
        .filter((effect) => effect.getKeyframes().some((frame) => frame["transform"] ?? frame["translate"]))
        .map(
          (glide) =>
            `${glide.target!.getAttribute("data-part")} for ${Number(glide.getTiming().duration)} ms`,
        ),
    );
    expect(running, length).toEqual(glides);
  }
});
