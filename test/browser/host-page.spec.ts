import type { Page } from "@playwright/test";
import { pointOn } from "./support/geometry.ts";
import { Player } from "./support/player.ts";
import { numbered, recording, scryPrompt, uneven } from "./support/prompts.ts";
import { playRound, SCRY_3 } from "./support/round.ts";
import { expect, test } from "./support/test.ts";

test.use({ build: "react19" });

for (const frame of ["transformed", "scaled", "zoomed", "clipped", "scrolled"] as const) {
  test(`it works under a ${frame} ancestor`, async ({ host, player }) => {
    await host.open(SCRY_3, { frame });
    await playRound(host, player);
  });
}

for (const frame of ["shadowRoot", "iframe"] as const) {
  test.describe(`in a host's ${frame}`, () => {
    let player: Player;
    test.beforeEach(async ({ host, player: outside }) => {
      player = frame === "iframe" ? outside.inIframe() : outside;
      await host.open(SCRY_3, { frame });
    });

    test("it works, far rows included", async ({ host }) => {
      await playRound(host, player);
      await host.show({ prompt: scryPrompt(numbered(100)), layout: "list" });
      await player.item("Card 80").scrollIntoViewIfNeeded();
      await expect(player.button("Move Card 80 up")).toBeVisible();
      await host.show({ prompt: scryPrompt(numbered(400)), layout: "auto" });
      await player.item("Card 380").scrollIntoViewIfNeeded();
      await expect(player.face("Card 380")).toBeVisible();
    });

    test("keys that come in a burst all count", async ({ host, devtools }) => {
      await player.grip("A").focus();
      const CONTROL = 2;
      const burst = [
        { key: " " },
        { key: "ArrowDown" },
        { key: "ArrowRight" },
        { key: "ArrowRight" },
        { key: "Enter", modifiers: CONTROL },
      ];
      await Promise.all(
        burst.map((key) => devtools.send("Input.dispatchKeyEvent", { type: "rawKeyDown", ...key })),
      );
      await host.expectAnswers([["B", "C"], ["A"]]);
    });
  });
}

test("in a modal dialog it works, and Escape ends a drag or a hold, not the dialog", async ({
  page,
  host,
  player,
}) => {
  await host.open(SCRY_3, { frame: "modal" });
  await player.lift("A");
  await player.press("Escape");
  await player.drop(await pointOn(player.bin("libraryBottom")));
  await player.grip("A").click();
  await player.press("ArrowDown", "Escape");
  expect(await host.keysHeard()).not.toContain("keydown Escape");
  await playRound(host, player);

  await player.press("Escape");
  await expect(page.getByRole("dialog")).toBeHidden();
});

test("no button submits a form around it", async ({ page, host, player }) => {
  await host.open(scryPrompt(["A", "A", "A", "B"]), { frame: "form", layout: "list" });
  await player.click("Move B up", "Move B down");
  await player.clickInLook("B", "Move B first");
  await player.click("Move all to Bottom of library", "Undo", "Group alike");
  await player.click(
    "Details of A x3",
    "Take one out of A x3",
    "Cancel",
    "Ungroup A x3",
    "Reset",
    /Pick up B/,
  );
  await player.press("Enter", "Control+Enter");
  await host.expectAnswers([["A", "A-2", "A-3", "B"], []]);
  await page.getByRole("button", { name: "Submitted 0 times" }).click();
  await expect(page.getByRole("button", { name: "Submitted" })).toHaveText("Submitted 1 times");
});

test("two prompts with the same cards keep apart", async ({ page, host, player: { prompt, pointer } }) => {
  const [upper, lower] = [new Player(prompt.first(), pointer), new Player(prompt.last(), pointer)];
  await page.setViewportSize({ width: 1100, height: 1400 });
  await host.open(scryPrompt(["A", "B"]), { second: scryPrompt(["A", "B"], { promptId: 2 }) });
  const ids = await page.locator("[id]").evaluateAll((elements) => elements.map(({ id }) => id));
  expect(ids).toEqual([...new Set(ids)]);

  await upper.drag("A", lower.bin("libraryBottom"));
  await lower.drag("B", lower.bin("libraryBottom"));
  await upper.grip("A").click();
  await upper.press("ArrowDown", "Control+Enter");
  await lower.click("Confirm");
  await host.expectAnswers([["B", "A"], []], [["A"], ["B"]]);
  expect((await host.replies()).map(({ promptId }) => promptId)).toEqual([1, 2]);
});

test("it works while the host renders every frame, with a fresh prompt and new callbacks", async ({
  page,
  host,
  player,
}) => {
  await host.open(SCRY_3);
  await page.evaluate((prompt) => {
    const render = (): void => {
      window.host.show({
        prompt: structuredClone(prompt),
        labels: { count: (count) => `${count}` },
        cardImage: () => undefined,
        renderCard: () => undefined,
        onHighlight: () => {},
      });
      requestAnimationFrame(render);
    };
    render();
  }, SCRY_3);
  await playRound(host, player);
});

for (const prop of ["cardImage", "renderCard"] as const) {
  test(`a ${prop} that throws leaves the text card`, async ({ page, host, player }) => {
    await host.open(SCRY_3);
    await page.evaluate((name) => {
      window.host.show({
        [name]() {
          throw new Error("No art.");
        },
      });
    }, prop);
    await expect(player.item("B")).toContainText("Draw a card.");
    await playRound(host, player);
  });
}

test("a host's card component that throws leaves the text card", async ({ page, host, player, logged }) => {
  await host.open(SCRY_3);
  await page.evaluate(() => {
    const Broken = (): never => {
      throw new Error("No art.");
    };
    window.host.show({ renderCard: () => window.host.createElement(Broken) });
  });
  await expect(player.item("B")).toContainText("Draw a card.");
  await playRound(host, player);
  // React itself reports each error that a boundary catches.
  expect(logged.splice(0).filter((entry) => !entry.includes("No art."))).toEqual([]);
});

test("a host's own elements look the same inside the root as outside it", async ({ host, page }) => {
  await host.open(scryPrompt(["A", "B"]), { assembly: "withOwnElements" });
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
    host,
    player,
  }) => {
    await host.open(scryPrompt(["A", "B"]), { layout, art: "withPreview" });
    expect(await player.item("B").getByText("Preview").boundingBox()).toMatchObject({ x: 0, y: 0 });
  });
}

test.describe("under a browser's translator", () => {
  /** Replaces every text node, now and as it appears, as a browser's translator does. */
  function translate(page: Page): Promise<void> {
    return page.evaluate(() => {
      function wrap(): void {
        const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
        const texts: Text[] = [];
        while (walker.nextNode()) texts.push(walker.currentNode as Text);
        for (const text of texts.filter(
          ({ data, parentElement }) => data.trim() && parentElement!.localName !== "font",
        ))
          text.replaceWith(Object.assign(document.createElement("font"), { textContent: text.data }));
      }
      wrap();
      new MutationObserver(wrap).observe(document.body, { childList: true, subtree: true });
    });
  }

  test.use({ viewport: { width: 360, height: 480 } });

  for (const layout of ["auto", "list"] as const) {
    test(`translated cards are scrolled, moved and confirmed, laid out as ${layout}`, async ({
      host,
      player,
      page,
    }) => {
      const names = numbered(15);
      await host.open(scryPrompt(uneven(names)), { layout });
      await translate(page);
      await player.item("Card 15").scrollIntoViewIfNeeded();
      await player.grip("Card 15").press("Space");
      await player.press("Home", "Space");
      await expect(player.grip("Card 15")).toHaveText("1");
      await expect(player.grip("Card 1")).toHaveText("2");
      await player.click("Move Card 1 to Bottom of library", "Confirm");
      await host.expectAnswers([["Card 15", ...names.slice(1, -1)], ["Card 1"]]);
      await expect(player.prompt).toContainText("Answer sent");
    });
  }

  test("translated triggers are grouped, taken apart and confirmed", async ({ host, player, page }) => {
    await host.open(recording("triggers-50"));
    await translate(page);
    await player.click("Group alike", /^Details of Soul Warden/, /^Take one out of Soul Warden/);
    await player.press("Home", "Space");
    await expect(player.prompt.locator("[data-group]").nth(1)).toContainText("17-45Soul Wardenx29");
    await player.click("Confirm");
    expect((await host.answers())[0]?.[0]?.slice(0, 2)).toEqual(["sa-1", "sa-0"]);
  });
});

for (const stays of ["earlier", "later"]) {
  test(`after a cross-fade of two PromptPiles, the ${stays} one that stays can drag and look`, async ({
    host,
    player,
    gestures,
  }) => {
    await host.open(scryPrompt(["A", "B", "C"]), { assembly: "crossFade", layers: ["earlier"] });
    await host.show({ layers: ["earlier", "later"] });
    await expect(player.item("A")).toHaveCount(2);
    await host.show({ layers: [stays] });

    await player.drag("A", player.bin("libraryBottom"));
    await gestures.tap(player.face("B"));
    await expect(player.look).toHaveAccessibleName("B");
    await player.click("Close", "Confirm");
    await host.expectAnswers([["B", "C"], ["A"]]);
  });
}
