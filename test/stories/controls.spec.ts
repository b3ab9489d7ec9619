// Every control that a story offers has an effect. A story's own host can hide a prop from the kit.
import { expect, type Page } from "@playwright/test";
import { stories } from "./catalogue.ts";
import { test } from "./test.ts";
import type { Viewer } from "./viewer.ts";

const input = { type: "scry", cards: [{ id: "a", name: "Opt" }], zones: ["hand"] };

const root = (page: Page) => page.locator(".mpk:not(dialog)");
const confirm = (page: Page) => page.getByRole("button", { name: /^(Confirm|تأكيد)$/ });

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
    await expect(confirm(page)).toBeEnabled();
    await setArgs({ disabled: true });
    await expect(confirm(page)).toBeDisabled();
    await setArgs({ disabled: false });
  },
  async envelope({ page, setArgs }) {
    await setArgs({ envelope: "flat" });
    await confirm(page).click();
    await expect(page.getByLabel("Emitted JSON")).toHaveText(/^\{ ("promptId": \d+, )?"output"/);
    await page.getByText("Ask again").dispatchEvent("click");
    await expect(confirm(page)).toBeVisible();
  },
  async autoFocus({ page, setArgs }) {
    await setArgs({ autoFocus: true });
    await page.getByText("Ask again").dispatchEvent("click");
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

// The recordings differ only in their prompt, the dialog is tried below, and the playground has no controls.
const SKIPPED = /^recordings--(?!scry-1)|^components-promptdialog--|^start--playground/;

for (const { id } of stories.filter(({ id }) => !SKIPPED.test(id))) {
  test(`the controls of ${id} work`, async ({ viewer }) => {
    await viewer.show(id);
    const offered = await offeredControls(viewer.page);
    const trials = Object.entries(TRIALS).filter(([name]) => offered.includes(name));
    expect(trials).not.toEqual([]);
    for (const [name, trial] of trials) await test.step(name, () => trial(viewer));
    await viewer.resetArgs();
  });
}

for (const id of ["components-promptdialog--over-a-battlefield", "players--phone-sheet"]) {
  test(`in ${id}, the open control follows a Confirm and opens the dialog again`, async ({ page }) => {
    await page.goto(`/?path=/story/${id}&globals=a11y.manual:!true`);
    const story = page.frameLocator("#storybook-preview-iframe");
    const open = page.getByRole("switch", { name: "open" });
    await story.getByRole("button", { name: "Confirm" }).click();
    await expect(story.getByRole("dialog")).toBeHidden();
    await expect(story.getByLabel("Emitted JSON")).toContainText("reorderDecision");
    await expect(open).not.toBeChecked();

    await open.press("Space");
    await expect(story.getByRole("button", { name: "Confirm" })).toBeEnabled();
  });
}
