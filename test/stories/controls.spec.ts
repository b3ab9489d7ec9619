// Every control that a story offers has an effect. A story's own host can hide a prop from the kit.
import { expect, type Page } from "@playwright/test";
import { stories } from "./catalogue.ts";
import { answerQuestion, emittedIds, openConfirm, shownIds } from "./exchange.ts";
import { test } from "./test.ts";
import type { Viewer } from "./viewer.ts";

const input = { type: "scry", cards: [{ id: "a", name: "Opt" }], zones: ["hand"] };

const root = (page: Page) => page.locator(".mpk:not(dialog)").first();
// The trials press it by key, which need not wait as a click on a new prompt does.
const confirm = (page: Page) => page.locator('[data-control="confirm"]');
const askAgain = (page: Page) => page.getByText("Ask again", { exact: true }).dispatchEvent("click");

/** Sets a control, and looks for what it should do. */
const TRIALS: Record<string, (viewer: Viewer) => Promise<void>> = {
  async className({ page, setArgs }) {
    await setArgs({ className: "mine" });
    await expect(root(page)).toContainClass("mine");
  },
  async style({ page, setArgs }) {
    await setArgs({ style: { marginTop: 7 } });
    await expect(root(page)).toHaveCSS("margin-top", "7px");
  },
  async error({ page, setArgs }) {
    await setArgs({ error: "Not your turn." });
    await expect(root(page)).toContainText("Not your turn.");
  },
  async disabled({ page, setArgs }) {
    await setArgs({ disabled: false });
    await expect(openConfirm(page)).toBeVisible();
    await setArgs({ disabled: true });
    await expect(root(page)).toHaveAttribute("data-frozen");
    await setArgs({ disabled: false });
  },
  async envelope({ page, setArgs }) {
    await setArgs({ envelope: "flat" });
    await answerQuestion(page);
    await confirm(page).press("Enter");
    await expect(page.getByLabel("Emitted JSON")).toHaveText(/^\{ ("promptId": \d+, )?"output"/);
    await askAgain(page);
    await expect(confirm(page)).toBeVisible();
  },
  async layout({ page, setArgs }) {
    for (const layout of ["cards", "list"]) {
      await setArgs({ layout });
      await expect(root(page)).toHaveAttribute("data-layout", layout);
    }
  },
  async sourceAbilityText({ page, setArgs }) {
    await setArgs({ sourceAbilityText: "Put the rest on the bottom of your library in any order." });
    await expect(root(page).getByRole("heading", { name: "Bottom of library" })).toBeVisible();
  },
  async decidingPlayerId({ page, setArgs }) {
    await setArgs({ decidingPlayerId: "player-1" });
    await expect(root(page)).toContainText("Another player's library");
  },
  async destination({ page, setArgs }) {
    await setArgs({ destination: "graveyard" });
    await expect(root(page).getByRole("heading", { name: "Graveyard" })).toBeVisible();
  },
  async engine({ page, setArgs }) {
    for (const engine of ["forge", "spec"]) {
      await setArgs({ engine, destination: "libraryTop" });
      await confirm(page).press("Enter");
      const shown = await shownIds(page);
      await expect.poll(() => emittedIds(page)).toEqual(engine === "forge" ? shown.toReversed() : shown);
      await askAgain(page);
    }
  },
  async promptId({ page, setArgs }) {
    await confirm(page).press("Enter");
    await expect(root(page)).toHaveAttribute("data-frozen");
    await setArgs({ promptId: 99 });
    await expect(openConfirm(page)).toBeVisible();
  },
  async seconds({ page, setArgs }) {
    await setArgs({ seconds: 600 });
    await expect(page.getByRole("timer")).toHaveText(/^(600|5\d\d)$/);
  },
  async autoFocus({ page, setArgs }) {
    await setArgs({ autoFocus: true });
    await askAgain(page);
    await expect(page.locator("[data-item-id] :focus")).toHaveCount(1);
  },
  async sourceCard({ page, setArgs }) {
    await setArgs({ sourceCard: { id: "b", name: "Preordain" } });
    await expect(root(page)).toContainText("Preordain");
  },
  async labels({ page, setArgs }) {
    await setArgs({ labels: { confirm: "Done" } });
    await expect(page.getByRole("button", { name: "Done" })).toBeVisible();
  },
  async input({ page, setArgs }) {
    await setArgs({ input: { ...input, type: undefined, items: [{ id: "a", card: input.cards[0] }] } });
    await expect(page.locator("[data-item-id]")).toHaveText([/Opt/]);
  },
  async prompt({ page, setArgs }) {
    await setArgs({ prompt: { input } });
    await expect(page.locator("[data-item-id]")).toHaveText([/Opt/]);
  },
};

function offeredControls(page: Page): Promise<string[]> {
  return page.evaluate(() => {
    const { argTypes } = Reflect.get(window, "__STORYBOOK_PREVIEW__").currentRender.story;
    return Object.keys(argTypes).filter((name) => argTypes[name].control && !argTypes[name].control.disable);
  });
}

// Some stories differ from one that is tried only in their prompt. The dialog is tried below, the canvas in its own file, and the rest have no controls.
const SKIPPED =
  /^recordings--(?!scry-1|reorder-ponder)|^protocol-examples--(?!scry-2)|^components-promptdialog--|^recipes--|^start--playground|-on-a-canvas$|--shown-answer$/;

for (const { id } of stories.filter(({ id }) => !SKIPPED.test(id))) {
  test(`the controls of ${id} work`, async ({ viewer }) => {
    await viewer.show(id);
    const offered = await offeredControls(viewer.page);
    const trials = Object.entries(TRIALS).filter(([name]) => offered.includes(name));
    expect(trials).not.toEqual([]);
    expect(
      offered.filter((name) => !(name in TRIALS) && name !== "open"),
      "controls with no trial",
    ).toEqual([]);
    for (const [name, trial] of trials) await test.step(name, () => trial(viewer));
    await viewer.resetArgs();
  });
}

for (const id of ["components-promptdialog--over-a-battlefield", "layouts--phone-sheet"]) {
  test(`in ${id}, the open control follows a Confirm and opens the dialog again`, async ({ page }) => {
    await page.goto(`/?path=/story/${id}&globals=a11y.manual:!true`);
    const story = page.frameLocator("#storybook-preview-iframe");
    const open = page.getByRole("switch", { name: "open" });
    await story.getByRole("button", { name: "Confirm" }).click();
    await expect(story.getByRole("dialog")).toBeHidden();
    await expect(story.getByLabel("Emitted JSON")).toContainText("Decision");
    await expect(open).not.toBeChecked();

    await open.press("Space");
    await expect(story.getByRole("button", { name: "Confirm" })).toBeEnabled();
  });
}
