// docs/dom.md promises whole lists of values. This plays through every part of the prompt, notes the values that are
// rendered, and compares the lists in both directions. A new value needs a scene here that shows it.
import { readFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import type { Host } from "./support/host.ts";
import type { Player } from "./support/player.ts";
import {
  numbered,
  recorded,
  recording,
  reorderPrompt,
  scryPrompt,
  triggerPrompt,
} from "./support/prompts.ts";
import { expect, test, USES_CLOCK } from "./support/test.ts";

test.use(USES_CLOCK);

const ATTRIBUTES = ["data-part", "data-control", "data-notice"];

/** The values in backticks under an attribute's heading. */
function documentedValues(attribute: string): string[] {
  const [, rest = ""] = readFileSync("docs/dom.md", "utf8").split(`### \`${attribute}\`\n`);
  const [section = ""] = rest.split("\n#");
  const values = Array.from(section.matchAll(/`([a-z]\w*)`/g), ([, value]) => value!);
  return [...new Set(values)].sort();
}

/** Notes each value that is on the page from now on. Returns a function that lists those of one attribute. */
async function recordValues(page: Page): Promise<(attribute: string) => Promise<string[]>> {
  const seen = await page.evaluateHandle((attributes) => {
    const values = new Map(attributes.map((attribute) => [attribute, new Set<string>()]));
    new MutationObserver(() => {
      for (const [attribute, found] of values) {
        for (const element of document.querySelectorAll(`[${attribute}]`))
          found.add(element.getAttribute(attribute)!);
      }
    }).observe(document.body, { subtree: true, childList: true, attributeFilter: attributes });
    return values;
  }, ATTRIBUTES);
  return (attribute) => seen.evaluate((values, name) => [...values.get(name)!].sort(), attribute);
}

const press = (player: Player, name: string | RegExp): Promise<void> =>
  player.button(name).first().press("Enter");

const SCENES: Record<string, (host: Host, player: Player) => Promise<void>> = {
  async "a card is sent, held, dragged and looked at"(host, player) {
    const delver = recorded("Delver of Secrets");
    await host.start({ prompt: scryPrompt([delver, "B", "C", "D"]), art: "pictures" });
    await press(player, "Move B to Bottom of library");
    await player.grip("C").press("Enter");
    await press(player, "Cancel");
    await player.lift("C");
    await player.drop();
    await press(player, `Look at ${delver.name}`);
  },
  async "a bin has a count, and lacks cards"(host) {
    await host.start({ prompt: scryPrompt(["A", "B", "C"]), bins: { libraryBottom: { min: 1, max: 2 } } });
  },
  async "a long pile"(host) {
    await host.start({ prompt: reorderPrompt(numbered(5)) });
  },
  async "a group is opened"(host, player) {
    await host.start({ prompt: recording("triggers-50") });
    await press(player, "Group alike");
    await player.prompt.locator('[data-control="details"]').first().press("Enter");
  },
  async "an answer is overdue, and then rejected"(host, player) {
    await host.start({ prompt: recording("reorder-ponder") });
    await press(player, "Confirm");
    await host.page.clock.fastForward(60_000);
    await expect(player.button("Answer again")).toBeVisible();
    await host.show({ error: { code: "illegal", message: "Not now" } });
  },
  async "the player has to say where the cards go"(host, player) {
    const sourceCard = { name: "Riddle", text: "Do something new with them." };
    await host.start({ prompt: reorderPrompt(["A", "B"], { sourceCard }), engine: "forge" });
    await press(player, "Confirm");
  },
  async "the host objects"(host) {
    await host.start({ prompt: scryPrompt(["A"]) });
    await host.page.evaluate(() => window.host.show({ validate: () => "Not that." }));
  },
  async "an order is remembered, and then stands"(host, player) {
    const triggers = ["A", "B"].map((card) => ({ card, oracle: `When ${card} enters, draw.` }));
    await host.start({ prompt: triggerPrompt(triggers, { promptId: 1 }), remembers: true });
    await press(player, "Move B up");
    await press(player, "Confirm");
    await host.show({ prompt: triggerPrompt(triggers, { promptId: 2 }) });
    await player.prompt.getByRole("checkbox").press("Space");
    await press(player, "Confirm");
    await host.show({ prompt: triggerPrompt(triggers, { promptId: 3 }) });
  },
  async "the dialog is shrunk"(host) {
    await host.start({ prompt: scryPrompt(["A"]), frame: "dialog" });
    await host.page.getByRole("button", { name: "View battlefield" }).press("Enter");
  },
  async "the prompt cannot be drawn"(host) {
    await host.start({ prompt: { input: { type: "mulligan" } } });
    await host.page.evaluate(() => {
      const Broken = (): never => {
        throw new Error("Broken on purpose");
      };
      window.host.show({ fallback: () => window.host.createElement(Broken) });
    });
  },
};

test("docs/dom.md lists every part, control and notice that is rendered, and no other", async ({
  host,
  player,
  page,
  logged,
}) => {
  await page.clock.install();
  await host.load();
  const renderedValues = await recordValues(page);
  for (const [name, play] of Object.entries(SCENES)) await test.step(name, () => play(host, player));

  expect(logged.splice(0)).toEqual([expect.stringContaining("Broken on purpose")]);
  for (const attribute of ATTRIBUTES)
    expect.soft(await renderedValues(attribute), attribute).toEqual(documentedValues(attribute));
});
