import { expect } from "@playwright/test";
import { sidewaysOverflow } from "./checks.ts";
import { test } from "./test.ts";
import { PHONE } from "./viewer.ts";

const CONFIRM = { de: "Fertig", es: "Aceptar", fr: "Valider", it: "Conferma", ja: "決定" };

test.afterEach(({ viewer }) => viewer.setLanguage("en"));

for (const [language, name] of Object.entries(CONFIRM)) {
  test(`in ${language}, play functions play, and a phone has all five buttons on one line`, async ({
    viewer,
  }) => {
    const { page } = viewer;
    await page.setViewportSize(PHONE);
    await viewer.setLanguage(language);
    await viewer.show("players--remembered-order");
    await expect(page.getByRole("heading", { name: "Turn 2" })).toBeVisible();

    await viewer.show("recordings--triggers-50");
    await expect(page.getByRole("button", { name, exact: true })).toBeVisible();
    const buttons = await page.locator(".mpk-actions > button").evaluateAll((all) =>
      all.map((button) => {
        const text = document.createRange();
        text.selectNodeContents(button);
        return { top: Math.round(button.getBoundingClientRect().top), lines: text.getClientRects().length };
      }),
    );
    expect(buttons).toEqual(Array.from({ length: 5 }, () => ({ top: buttons[0]!.top, lines: 1 })));
    expect(await sidewaysOverflow(page)).toEqual([]);
  });
}
