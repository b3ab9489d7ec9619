import { chromiumWith } from "./support/chromium.ts";
import { numbered, reorderPrompt, uneven } from "./support/prompts.ts";
import { expect, test } from "./support/test.ts";

// As when a screen reader runs. Otherwise Chromium leaves out of the tree what it has not drawn.
test.use({ build: "production", launchOptions: chromiumWith("--force-renderer-accessibility") });

test("each of 1,000 cards is in the page, and a screen reader gets its rank, name and text", async ({
  host,
  player,
  devtools,
}) => {
  const cards = numbered(1000);
  await host.open(reorderPrompt(uneven(cards)));
  await player.expectShown([cards]);
  const { nodes } = await devtools.send("Accessibility.getFullAXTree");
  const spoken = nodes
    .filter(({ ignored }) => !ignored)
    .map(({ name }) => String(name?.value))
    .join("\n");
  const unread = cards.filter(
    (card, index) =>
      !spoken.includes(`${index + 1}. Pick up ${card}\n`) || !spoken.includes(`Ability 1 of ${card}.`),
  );
  expect(unread).toEqual([]);
});
