// A drag among the host's own things: its dnd-kit, its callbacks, its attributes and its panels.
import { boxOf, pointOn } from "./support/geometry.ts";
import { reorderPrompt, scryPrompt } from "./support/prompts.ts";
import { LAPTOP } from "./support/screens.ts";
import { expect, test } from "./support/test.ts";

test.use(LAPTOP);

const scry = scryPrompt(["A", "B", "C"]);
const DRAGGED_BY_HOST = "[data-host-drags]";

for (const assembly of ["inDraggablePanel", "withDraggableFaces", "withDroppableFaces"] as const) {
  test(`${assembly}: only the card is dragged, to another bin and back`, async ({ host, player, page }) => {
    await host.open(scry, { assembly });
    const bottom = await pointOn(player.bin("libraryBottom"));
    await player.lift(await pointOn(player.face("C"), 0.5, 0.5));
    await player.pointer.moveTo(bottom);
    expect(await page.locator(DRAGGED_BY_HOST).count()).toBe(0);
    await player.drop();
    expect(await player.shown()).toEqual([["A", "B"], ["C"]]);

    await player.settle();
    await player.drag("C", player.face("A"), 0.1, 0.1);
    expect(await player.shown()).toEqual([["C", "A", "B"], []]);
  });
}

test("the host's own drags work, around the prompt and in a face", async ({ host, player, page }) => {
  await host.load();
  for (const [assembly, handle, id] of [
    ["inDraggablePanel", page.getByText("Drag me"), "panel"],
    ["withOwnDragInFaces", player.face("B"), "B"],
  ] as const) {
    await host.start({ prompt: scry, assembly });
    const { x, y } = await pointOn(handle, 0.5, 0.5);
    await player.pointer.press({ x, y });
    for (const across of [20, 40]) await player.pointer.moveTo({ x: x + across, y });
    await expect(page.locator(DRAGGED_BY_HOST).first()).toHaveAttribute("data-host-drags", id);
    expect(await player.ghost.count()).toBe(0);
    await player.drop();
  }
});

for (const [change, assembly, shown] of [
  ["moves the card", "movingOnPickUp", ["B", "C", "A"]],
  ["disables the prompt", "readyMade", ["A", "B", "C"]],
] as const) {
  test(`a drag ends if the host ${change} as it hears of the pick-up`, async ({ host, player, page }) => {
    await host.open(reorderPrompt(["A", "B", "C"]), { assembly });
    await page.evaluate(() =>
      window.host.show({
        onEvent({ type, id }) {
          if (type === "pickUp" && id === "A") window.host.show({ disabled: true });
        },
      }),
    );
    const { x, y } = await pointOn(player.face("A"));
    await player.pointer.press({ x, y });
    await player.drop({ x: x + 30, y });
    expect(await player.ghost.count()).toBe(0);
    expect(await player.shown()).toEqual([shown]);

    await host.show({ disabled: false });
    await player.settle();
    await player.lift("B");
  });
}

test("a drop on a panel of the host's that covers a bin is cancelled", async ({ host, player }) => {
  await host.open(scry);
  const { x, y, width, height } = await boxOf(player.bin("libraryBottom"));
  // One panel lies under the cover that a drag spreads over the page, and one over it.
  for (const zIndex of [5, 500]) {
    await host.restyle(
      `body::after { content: ""; position: fixed; z-index: ${zIndex}; background: navy;
        left: ${x}px; top: ${y}px; width: ${width}px; height: ${height}px }`,
    );
    await player.lift("A");
    await player.pointer.moveTo(await pointOn(player.bin("libraryBottom")));
    await expect(player.ghost).toHaveAttribute("data-note");
    await player.drop();
    expect(await player.shown()).toEqual([["A", "B", "C"], []]);
  }
});

test("attributes on an ancestor of the prompt stop no drag and no key", async ({ host, player, page }) => {
  await host.load();
  const ATTRIBUTES = [
    ["data-member", "7"],
    ["contenteditable", "false"],
    ["data-control", "stop"],
  ] as const;
  for (const attribute of ATTRIBUTES) {
    await page.locator("#root").evaluate((root, [name, value]) => root.setAttribute(name, value), attribute);
    await host.start({ prompt: scry });
    await player.drag("A", player.bin("libraryBottom"));
    await player.grip("B").press("2");
    await player.settle();
    await player.click("Move C to Bottom of library");
    expect(await player.shown(), attribute[0]).toEqual([[], ["A", "B", "C"]]);
  }
});
