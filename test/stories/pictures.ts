// Takes the pictures of the README and the manual from the stories.
import { mkdir, rm, writeFile } from "node:fs/promises";
import { fileURLToPath } from "node:url";
import type { Browser, Page } from "playwright";
import { stories } from "./catalogue.ts";
import { withStorybook } from "./serve.ts";
import { openViewer, PHONE, settle, type Viewer } from "./viewer.ts";

const PICTURES = fileURLToPath(new URL("../../docs/pictures/", import.meta.url));
const LAPTOP = { width: 1280, height: 680 };
const WEBP_QUALITY = 0.7;

interface Shot {
  story: string;
  onPhone?: boolean;
  /** The `data-control` of a button to press first. */
  press?: string;
}

const FORMS: Record<string, Shot> = {
  "form-cards": { story: "layouts--cards" },
  "form-fan": { story: "layouts--fan" },
  "form-tiles": { story: "layouts--phone", onPhone: true },
  "form-names": { story: "layouts--grid-of-names" },
  "form-rows": { story: "layouts--triggers" },
};

/** Each recipe is shown half-way, with one card sent. */
const RECIPES = stories
  .filter(({ title }) => title === "Recipes")
  .map(({ id }): [string, Shot] => [
    id.split("--")[1]!,
    { story: id, press: "send", onPhone: id.endsWith("mulligan") },
  ]);

const README: Shot[] = [
  { story: "layouts--pictures", press: "send" },
  { story: "recordings--triggers-50", press: "group", onPhone: true },
];

async function shoot({ page, show, setTheme }: Viewer, { story, onPhone, press }: Shot): Promise<string> {
  await page.setViewportSize(onPhone ? PHONE : LAPTOP);
  await show(story);
  await setTheme("dark");
  await page.locator("[data-prompt]:not([data-arming])").waitFor();
  const button = page.locator(`[data-control="${press}"]:not([aria-disabled])`).first();
  if (await button.count()) await button.dispatchEvent("click");
  await page.evaluate(() => (document.activeElement as HTMLElement).blur());
  await settle(page);
  const png = await page.locator("dialog[open], [data-prompt]").first().screenshot();
  return `data:image/png;base64,${png.toString("base64")}`;
}

/** Sets the shots side by side. The browser's own encoder makes the file. */
async function encode(page: Page, shots: string[]): Promise<Buffer> {
  const address = await page.evaluate(
    async ([sources, quality]) => {
      const GAP = 24;
      const images = sources.map((src) => Object.assign(new Image(), { src }));
      await Promise.all(images.map((image) => image.decode()));
      const canvas = document.createElement("canvas");
      canvas.width = images.reduce((sum, { width }) => sum + width + GAP, -GAP);
      canvas.height = Math.max(...images.map(({ height }) => height));
      const context = canvas.getContext("2d")!;
      context.fillStyle = getComputedStyle(document.querySelector(".page")!).backgroundColor;
      context.fillRect(0, 0, canvas.width, canvas.height);
      let left = 0;
      for (const image of images) {
        context.drawImage(image, left, Math.round((canvas.height - image.height) / 2));
        left += image.width + GAP;
      }
      return canvas.toDataURL("image/webp", quality);
    },
    [shots, WEBP_QUALITY] as const,
  );
  return Buffer.from(address.split(",")[1]!, "base64");
}

async function writePictures(browser: Browser, baseURL: string): Promise<void> {
  const page = await browser.newPage({ baseURL, reducedMotion: "reduce" });
  const touchPage = await browser.newPage({
    baseURL,
    reducedMotion: "reduce",
    hasTouch: true,
    isMobile: true,
  });
  const [laptop, phone] = [await openViewer(page), await openViewer(touchPage)];
  const take = (shot: Shot): Promise<string> => shoot(shot.onPhone ? phone : laptop, shot);

  await rm(PICTURES, { recursive: true, force: true });
  await mkdir(PICTURES);
  for (const [name, shot] of [...Object.entries(FORMS), ...RECIPES]) {
    await writeFile(`${PICTURES}${name}.webp`, await encode(page, [await take(shot)]));
  }
  const shots: string[] = [];
  for (const shot of README) shots.push(await take(shot));
  await writeFile(`${PICTURES}readme.webp`, await encode(page, shots));
}

export const takePictures = (): Promise<void> => withStorybook(writePictures);
