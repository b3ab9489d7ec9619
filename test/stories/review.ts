import { mkdir, rm, writeFile } from "node:fs/promises";
import { fileURLToPath, pathToFileURL } from "node:url";
import { stories, type Entry } from "./catalogue.ts";
import { DESKTOP, PHONE, test, THEMES } from "./viewer.ts";

const FOLDER = fileURLToPath(new URL("../../.cache/review/", import.meta.url));
const SCREENS = Object.entries({ desktop: DESKTOP, phone: PHONE });

const file = (id: string, screen: string, theme: string): string => `shots/${id}.${screen}.${theme}.png`;

function figure({ id, title, name }: Entry): string {
  const shots = SCREENS.flatMap(([screen]) =>
    THEMES.map((theme) => {
      const src = file(id, screen, theme);
      return `<a href="${src}"><img src="${src}" alt="${screen}, ${theme}"></a>`;
    }),
  );
  return `<figure><figcaption>${title} / ${name}</figcaption>${shots.join("")}</figure>`;
}

const sheet = `<!doctype html>
<html lang="en"><meta charset="utf-8"><title>Stories</title>
<style>
  body { display: flex; flex-wrap: wrap; gap: 16px 32px; margin: 16px; background: #555; color: #fff; font: 600 16px system-ui }
  figure { margin: 0 }
  img { height: 300px; margin: 4px 6px 0 0 }
</style>
${stories.map(figure).join("\n")}`;

test("write the contact sheet", async ({ viewer, page }) => {
  await rm(FOLDER, { recursive: true, force: true });
  await mkdir(`${FOLDER}shots`, { recursive: true });
  for (const { id } of stories) {
    for (const [screen, size] of SCREENS) {
      await viewer.page.setViewportSize(size);
      await viewer.show(id);
      await viewer.page.evaluate(() => scrollTo(0, 0));
      for (const theme of THEMES) {
        await viewer.setTheme(theme);
        await viewer.page.screenshot({ path: FOLDER + file(id, screen, theme) });
      }
    }
  }
  await writeFile(`${FOLDER}index.html`, sheet);
  await page.unrouteAll();
  await page.setViewportSize({ width: 2720, height: 800 });
  await page.goto(pathToFileURL(`${FOLDER}index.html`).href);
  await page.screenshot({ path: `${FOLDER}sheet.png`, fullPage: true });
  console.log(`${stories.length} stories: ${FOLDER}index.html and sheet.png`);
});
