import { boxOf, pointOn } from "./support/geometry.ts";
import type { Point } from "./support/pointers.ts";
import { reorderPrompt, scryPrompt } from "./support/prompts.ts";
import { expect, test } from "./support/test.ts";

test.use({ build: "react19" });

test("a card is picked up by a click on its rank, and placed by a click on another card", async ({
  host,
  player,
}) => {
  await host.open(scryPrompt(["A", "B"]));
  await player.grip("B").click();
  await expect(player.grip("B")).toHaveAccessibleName(/Put down B/);
  await player.item("A").getByText("A", { exact: true }).click();
  await expect(player.grip("B")).toBeFocused();
  await host.expectAnswers();
  await player.click("Confirm");
  await host.expectAnswers([["B", "A"], []]);
});

test("a held card is placed in an empty bin", async ({ host, player }) => {
  await host.open(scryPrompt(["A", "B"]));
  await player.grip("A").click();
  await player.bin("libraryBottom").click();
  await expect(player.grip("A")).toBeFocused();
  await player.click("Confirm");
  await host.expectAnswers([["B"], ["A"]]);
});

test("a click with a slight slip is a click, not a drag", async ({ host, player }) => {
  await host.open(scryPrompt(["A", "B"]));
  const slip = async (at: Point): Promise<void> => {
    await player.pointer.press(at);
    await player.pointer.releaseAt({ x: at.x + 2, y: at.y + 2 });
  };
  await slip(await pointOn(player.item("B"), 0.3));
  await expect(player.look).toHaveAccessibleName("B");
  await player.press("Escape");
  await slip(await pointOn(player.grip("A")));
  await expect(player.grip("A")).toHaveAccessibleName(/Put down A/);
});

test("focus follows the card from button to button", async ({ host, player }) => {
  await host.open(scryPrompt(["A", "B", "C"]));
  await player.click("Move A down");
  await expect(player.button("Move A down")).toBeFocused();
  await player.clickInLook("C", "Move C first");
  await expect(player.button("Move C first")).toBeFocused();
  await player.click("Move B to Bottom of library");
  await expect(player.grip("B")).toBeFocused();
  await player.click("Confirm");
  await host.expectAnswers([["C", "A"], ["B"]]);
});

test("a click on the host's page puts a held card down where it is", async ({ page, host, player }) => {
  await host.open(scryPrompt(["A", "B"]), { chat: true });
  await player.grip("A").click();
  await player.press("ArrowDown");
  await page.getByRole("textbox").click();
  await expect(player.grip("A")).toHaveAccessibleName(/Pick up A/);
  await expect(page.getByRole("textbox")).toBeFocused();
  await player.expectShown([["B", "A"], []]);
});

for (const layout of ["list", "auto"] as const) {
  test(`a held card goes to the end that is tapped, or between two others, in layout ${layout}`, async ({
    page,
    host,
    player,
  }) => {
    await host.open(reorderPrompt(["A", "B", "C", "D"]), { layout });
    await player.grip("C").click();
    await page.getByText("Ends up on top").click();
    await player.grip("A").click();
    const bin = await boxOf(player.prompt.locator("[data-zone]"));
    await page.mouse.click(bin.x + bin.width - 20, bin.y + bin.height - 3);
    await player.grip("C").click();
    const { x, y, width, height } = await boxOf(player.item("D"));
    await (layout === "list"
      ? page.mouse.click(x + width / 2, y - 2)
      : page.mouse.click(x - 2, y + height / 2));
    await player.click("Confirm");
    await host.expectAnswers([["B", "C", "D", "A"]]);
  });
}
