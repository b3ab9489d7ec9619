// The driver that hosts test with, in a real browser and with Testing Library's user.
import type { Page } from "@playwright/test";
import { fileURLToPath } from "node:url";
import { build, type Rolldown } from "vite";
import { FIVE_ZONES, numbered, reorderPrompt, scryPrompt, triggerPrompt } from "./support/prompts.ts";
import { LAPTOP, PHONE, PHONE_ON_ITS_SIDE } from "./support/screens.ts";
import { expect, test, USES_CLOCK } from "./support/test.ts";

test.use(USES_CLOCK);

let script: string;

test.beforeAll(async () => {
  const entry = fileURLToPath(new URL("host/driver.ts", import.meta.url));
  const [bundle] = (await build({
    configFile: false,
    logLevel: "error",
    define: { "process.env.NODE_ENV": '"production"' },
    build: { write: false, minify: false, lib: { entry, name: "driver", formats: ["iife"] } },
  })) as Rolldown.RolldownOutput[];
  script = bundle!.output[0].code;
});

const addDriver = (page: Page) => page.addScriptTag({ content: script });
const triggers = (names: string) =>
  triggerPrompt(names.split("").map((card) => ({ card, oracle: `${card} happens.` })));

for (const [name, screen] of Object.entries({
  "a laptop": LAPTOP,
  "a phone": PHONE,
  "a phone on its side": PHONE_ON_ITS_SIDE,
})) {
  test.describe(`on ${name}`, () => {
    test.use(screen);

    for (const [how, by, hasOwnLook] of [
      ["by buttons", "buttons", false],
      ["by keys", "keys", false],
      ["beside a host's own look", "buttons", true],
    ] as const) {
      test(`it makes every move ${how}`, async ({ host, page }) => {
        await host.load();
        await addDriver(page);
        const looks: unknown[] = [];
        await page.exposeFunction("looked", (card: unknown) => looks.push(card));
        async function start(prompt: Parameters<typeof host.open>[0], art?: "pictures"): Promise<void> {
          await host.start({ prompt, ...(art && { art }) });
          if (hasOwnLook)
            await page.evaluate(() => window.host.show({ onLook: Reflect.get(window, "looked") }));
        }

        await start(scryPrompt("ABCDEFG".split(""), { zones: FIVE_ZONES }), "pictures");
        const steps = await page.evaluate(
          async (options) => {
            const player = window.drive(options);
            const seen: string[] = [];
            for (const act of [
              () => player.move("G", "first"),
              () => player.move("A", "down"),
              () => player.move("F", "up"),
              () => player.move("B", "last"),
              () => player.put("A", "hand"),
              () => player.put("A", "libraryTop"),
              () => player.undo(),
              () => player.pickInOrder(["E", "C"]),
              () => player.putAll("exile"),
              () => player.arrange([["C", "A"], ["G"], [], ["F", "B", "E"], ["D"]]),
            ]) {
              await act();
              seen.push(player.shown().join("|").replaceAll(",", ""));
            }
            await player.confirm();
            return seen;
          },
          { by },
        );
        expect(steps).toEqual([
          "GABCDEF||||",
          "GBACDEF||||",
          "GBACDFE||||",
          "GACDFEB||||",
          "GCDFEB||||A",
          "GCDFEBA||||",
          "GCDFEB||||A",
          "ECGDFB||||A",
          "|||ECGDFBA|",
          "CA|G||FBE|D",
        ]);

        await start(scryPrompt(["A", "B"]));
        await page.evaluate(
          async (options) => {
            const player = window.drive(options);
            await player.move("B", "first");
            await player.putAll(1);
            await player.move("B", "last");
            await player.confirm();
          },
          { by },
        );

        await start(triggers("WAWW"));
        await page.evaluate(
          async (options) => {
            const player = window.drive(options);
            await player.groupAlike();
            await player.takeOne("W x3");
            await player.move("A", "up");
            await player.arrange([["trigger-3", "A", "trigger-2", "trigger-0"]]);
            await player.confirm();
          },
          { by },
        );

        const long = numbered(150);
        await start(reorderPrompt(long));
        await page.evaluate(
          async (options) => {
            const player = window.drive(options);
            await player.move("Card 150", "up");
            await player.move("Card 140", "first");
            await player.confirm();
          },
          { by },
        );

        await host.expectAnswers(
          [["C", "A"], ["G"], [], ["F", "B", "E"], ["D"]],
          [[], ["A", "B"]],
          [["trigger-3", "trigger-1", "trigger-2", "trigger-0"]],
          [["Card 140", ...long.slice(0, 139), ...long.slice(140, 148), "Card 150", "Card 149"]],
        );
        expect(looks).toEqual([]);
      });
    }
  });
}

for (const method of ["confirm", "setAlways"] as const) {
  test(`${method} waits until its control has armed`, async ({ host, page }) => {
    await host.load();
    await addDriver(page);
    const wasOff = await page.evaluate(
      async ([prompt, called]) => {
        window.host.start({ prompt, remembers: true });
        const off = [document.querySelector("[data-arming]") !== null];
        await window.drive({}, (control) => off.push(control.hasAttribute("aria-disabled")))[called](true);
        return off;
      },
      [triggers("AB"), method] as const,
    );
    expect(wasOff).toEqual([true, false]);
    if (method === "confirm") await host.expectAnswers([["trigger-0", "trigger-1"]]);
    else await expect(page.getByRole("checkbox")).toBeChecked();
  });
}

test("it does not wait for a clock that has been stopped", async ({ host, page }) => {
  await host.loadWithClockStopped();
  await addDriver(page);
  await host.start({ prompt: triggers("AB"), remembers: true });
  await page.evaluate(async () => {
    await window.drive().setAlways(true);
    await window.drive().confirm();
  });
  await expect(page.getByRole("checkbox")).toBeChecked();
  await host.expectAnswers([["trigger-0", "trigger-1"]]);
});

test("it gives up waiting for a prompt that is never seen, and answers it", async ({ host, page }) => {
  await host.open(triggers("AB"), { hidden: true });
  await addDriver(page);
  await page.evaluate(() => window.drive().confirm());
  await host.expectAnswers([["trigger-0", "trigger-1"]]);
});

test("it throws on a locked prompt", async ({ host, page }) => {
  await host.open(triggers("AB"), { disabled: true, remembers: true });
  await addDriver(page);
  await expect(page.evaluate(() => window.drive().confirm())).rejects.toThrow("The prompt is locked");
  await expect(page.evaluate(() => window.drive().setAlways(true))).rejects.toThrow(
    'does not offer "always"',
  );
});

for (const by of ["buttons", "keys"] as const) {
  test(`by ${by}, it waits for a client's own Confirm outside the root to arm`, async ({ host, page }) => {
    await host.load();
    await addDriver(page);
    const answers = await page.evaluate(async (how) => {
      await window.host.showRecipe("ownModal");
      const player = window.drive({ by: how });
      await player.put("Sol Ring", "graveyard");
      await player.put("Forest", "graveyard");
      await player.confirm();
      return window.host.done;
    }, by);
    expect(answers).toEqual([
      { hand: ["Lightning Bolt", "Counterspell", "Serra Angel"], discarded: ["Forest", "Sol Ring"] },
    ]);
  });

  test(`by ${by}, it makes its way past full bins on a phone, where some buttons do not show`, async ({
    host,
    page,
  }) => {
    await page.setViewportSize(PHONE.viewport);
    await host.open(scryPrompt("ABCDEFGHI".split(""), { zones: ["libraryTop", "hand", "exile"] }));
    await host.setRules({ hand: { max: 2, ordered: false, refuses: ["I"] }, exile: { max: 1 } });
    await addDriver(page);
    await page.evaluate(async (how) => {
      const player = window.drive({ by: how });
      for (const piles of [
        ["DEFGHI", "AB", "C"],
        ["BDEFGA", "HC", "I"],
      ])
        await player.arrange(piles.map((ids) => ids.split("")));
      await player.confirm();
    }, by);
    await host.expectAnswers(["BDEFGA", "CH", "I"].map((ids) => ids.split("")));
  });
}
