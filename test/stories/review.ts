import { mkdir, rm, writeFile } from "node:fs/promises";
import { fileURLToPath, pathToFileURL } from "node:url";
import type { Browser } from "playwright";
import { stories, type Entry } from "./catalogue.ts";
import { withStorybook } from "./serve.ts";
import { DESKTOP, LANDSCAPE, openViewer, PHONE, THEMES } from "./viewer.ts";

const FOLDER = fileURLToPath(new URL("../../.cache/review/", import.meta.url));
const SCREENS = Object.entries({ desktop: DESKTOP, phone: PHONE, landscape: LANDSCAPE });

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

const sheet = (entries: Entry[]): string => `<!doctype html>
<html lang="en"><meta charset="utf-8"><title>Stories</title>
<style>
  body { display: flex; flex-wrap: wrap; gap: 16px 32px; margin: 16px; background: #555; color: #fff; font: 600 16px system-ui }
  figure { margin: 0 }
  img { height: 300px; margin: 4px 6px 0 0 }
</style>
${entries.map(figure).join("\n")}`;

async function shootStories(browser: Browser, baseURL: string, entries: Entry[]): Promise<void> {
  const { page, show, setTheme } = await openViewer(
    await browser.newPage({ baseURL, reducedMotion: "reduce" }),
  );
  for (const { id } of entries) {
    for (const [screen, size] of SCREENS) {
      await page.setViewportSize(size);
      await show(id);
      await page.evaluate(() => scrollTo(0, 0));
      for (const theme of THEMES) {
        await setTheme(theme);
        await page.screenshot({ path: FOLDER + file(id, screen, theme) });
      }
    }
  }
}

async function shootSheet(browser: Browser): Promise<void> {
  const page = await browser.newPage({ viewport: { width: 2660, height: 400 } });
  await page.goto(pathToFileURL(`${FOLDER}index.html`).href);
  await page.screenshot({ path: `${FOLDER}sheet.png`, fullPage: true });
}

/** Writes a contact sheet of the stories whose ids contain `filter`. */
export async function review(filter = ""): Promise<void> {
  const entries = stories.filter(({ id }) => id.includes(filter));
  if (entries.length === 0) {
    console.error(
      `No story id contains "${filter}". The ids are:\n${stories.map(({ id }) => id).join("\n")}`,
    );
    process.exitCode = 1;
    return;
  }
  await rm(FOLDER, { recursive: true, force: true });
  await mkdir(`${FOLDER}shots`, { recursive: true });
  await writeFile(`${FOLDER}index.html`, sheet(entries));

  await withStorybook(async (browser, baseURL) => {
    await shootStories(browser, baseURL, entries);
    await shootSheet(browser);
  });
  console.log(`${entries.length} of ${stories.length} stories: ${FOLDER}index.html and sheet.png`);
}
