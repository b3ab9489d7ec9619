import { expect, type Page, type Route, test } from "@playwright/test";

// Playwright's clock, which one test uses, is not reliable in a reused context.
test.use({ reuseContext: false });

const CODE = /forgeharness.*\.wasm$/;

const FAULTS: [string, RegExp, (route: Route) => Promise<void>][] = [
  ["its code is cut off", CODE, (route) => route.abort()],
  ["its code is not found", CODE, (route) => route.fulfill({ status: 404 })],
  ["a web page comes in place of its code", CODE, (route) => route.fulfill({ body: "<!doctype html>" })],
  ["its cards are cut off", /\.rkyv$/, (route) => route.abort()],
  ["its worker is not found", /forge-engine\.worker/, (route) => route.fulfill({ status: 404 })],
];

async function deal(page: Page): Promise<void> {
  await page.goto("/page/");
  await page.getByRole("button", { name: /^Ponder / }).click();
}

async function expectFailure(page: Page): Promise<void> {
  await expect(page.getByRole("alert")).toContainText("Forge could not be loaded", { timeout: 30_000 });
  await expect(page.getByText("Loading Forge")).toBeHidden();
}

for (const [fault, file, answer] of FAULTS) {
  test(`the story says that Forge did not load when ${fault}`, async ({ context, page }) => {
    await context.route(file, answer);
    await deal(page);
    await expectFailure(page);
  });
}

test("the story gives up on a download that stalls", async ({ context, page }) => {
  await page.clock.install();
  await context.route(CODE, () => {});
  await deal(page);
  await expect(page.getByText("Loading Forge")).toBeVisible();
  await page.clock.fastForward("03:00");
  await expectFailure(page);
});
