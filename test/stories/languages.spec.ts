import { expect } from "@playwright/test";
import { axeViolations, sidewaysOverflow } from "./checks.ts";
import { test } from "./test.ts";
import { PHONE } from "./viewer.ts";

const CONFIRM = { de: "Fertig", es: "Aceptar", fr: "Valider", it: "Conferma", ja: "決定" };

test.afterEach(({ viewer }) => viewer.setLanguage("en"));

for (const [language, name] of Object.entries(CONFIRM)) {
  test(`in ${language}, play functions play, and a phone has all five buttons on one line, no word broken`, async ({
    viewer,
  }) => {
    const { page } = viewer;
    await page.setViewportSize(PHONE);
    await viewer.setLanguage(language);
    await viewer.show("players--remembered-order");
    await expect(page.getByRole("heading", { name: "Turn 2" })).toBeVisible();

    await viewer.show("recordings--triggers-50");
    await expect(page.getByRole("button", { name, exact: true })).toBeVisible();
    const buttons = await page.locator('[data-part="footer"] button').evaluateAll((all) =>
      all.map((button) => {
        const { top, height } = button.getBoundingClientRect();
        // An icon's name is in an element of its own, and is only spoken.
        const text = [...button.childNodes].find((node) => node instanceof Text);
        const broken = [...(text?.data.matchAll(/\S+/g) ?? [])].filter(({ 0: word, index }) => {
          const range = document.createRange();
          range.setStart(text!, index);
          range.setEnd(text!, index + word.length);
          return (
            range.getClientRects().length > 1 || range.getBoundingClientRect().width > button.clientWidth
          );
        });
        return { middle: Math.round(top + height / 2), broken: broken.map(([word]) => word) };
      }),
    );
    expect(buttons).toEqual(Array.from({ length: 5 }, () => ({ middle: buttons[0]!.middle, broken: [] })));
    expect(await sidewaysOverflow(page)).toEqual([]);
  });

  test(`in ${language}, a phone has room for each bin's buttons, and axe finds nothing`, async ({
    viewer,
  }) => {
    const { page } = viewer;
    await page.setViewportSize(PHONE);
    await viewer.setLanguage(language);
    for (const id of ["failures--rejected", "layouts--phone"]) {
      await viewer.show(id);
      expect(await sidewaysOverflow(page), id).toEqual([]);
      expect(await axeViolations(page), id).toEqual([]);
    }
  });
}
