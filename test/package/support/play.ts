import { expect, type Locator, type Page } from "@playwright/test";
import { preview } from "vite";

/** The lightness, from 0 to 1, of an element's colour as it is drawn. Transparent gives NaN. */
function lightness(locator: Locator, property: "color" | "backgroundColor"): Promise<number> {
  return locator.evaluate((element, name) => {
    const canvas = new OffscreenCanvas(1, 1).getContext("2d")!;
    canvas.fillStyle = getComputedStyle(element)[name];
    canvas.fillRect(0, 0, 1, 1);
    const [red, green, blue, alpha] = canvas.getImageData(0, 0, 1, 1).data;
    return alpha === 255 ? (red! + green! + blue!) / 765 : NaN;
  }, property);
}

async function expectTheme(page: Page, theme: "light" | "dark", host: string): Promise<void> {
  for (const selector of ["[data-prompt]", ".mpk-text"]) {
    const element = page.locator(selector).first();
    const surface = await lightness(element, "backgroundColor");
    const ink = await lightness(element, "color");
    const [light, dark] = theme === "light" ? [surface, ink] : [ink, surface];
    expect(light, `${selector} is ${theme} in ${host}`).toBeGreaterThan(0.7);
    expect(dark, `${selector} is ${theme} in ${host}`).toBeLessThan(0.3);
  }
}

/** A bundler may rewrite colours, so each way in which a host can be light or dark is tried on its output. */
async function expectStyles(page: Page): Promise<void> {
  const hosts = [
    { className: "", colorScheme: "light", theme: "light" },
    { className: "", colorScheme: "dark", theme: "light" },
    { className: "dark", colorScheme: "light", theme: "dark" },
    { className: "system", colorScheme: "dark", theme: "dark" },
    { className: "system", colorScheme: "light", theme: "light" },
  ] as const;
  for (const { className, colorScheme, theme } of hosts) {
    await page.emulateMedia({ colorScheme });
    await page.locator("html").evaluate((html, name) => html.setAttribute("class", name), className);
    await expectTheme(page, theme, `a host of class "${className}" on a ${colorScheme} system`);
  }
  const top = (await page.locator('[data-zone="libraryTop"]').boundingBox())!;
  const bottom = (await page.locator('[data-zone="libraryBottom"]').boundingBox())!;
  expect(bottom.y, "the bins stand side by side").toBe(top.y);
}

async function answer(page: Page): Promise<void> {
  await page.getByRole("button", { name: "Move Shock up" }).click();
  await page.getByRole("button", { name: "Pick up Opt" }).hover();
  await page.mouse.down();
  const bin = (await page.getByRole("heading", { name: "Bottom of library" }).boundingBox())!;
  await page.mouse.move(bin.x + bin.width / 2, bin.y + 120, { steps: 5 });
  await page.mouse.up();
  await expect(page.getByRole("list", { name: "Bottom of library" })).toContainText("Opt");

  await page.keyboard.press("Control+Enter");

  const sent = page.getByRole("status", { name: "Sent" });
  await expect(sent).not.toBeEmpty();
  expect(JSON.parse(await sent.innerText())).toEqual({
    kind: "response",
    promptId: 7,
    action: { type: "scry", output: { type: "scryDecision", zoneCardIds: [["c", "b"], ["a"]] } },
  });
}

/** Serves the build of the app in `root`, checks its look, and answers its prompt by button, drag and key. */
export async function playApp(page: Page, root: string, outDir = "dist"): Promise<void> {
  const logged: string[] = [];
  page.on("console", (message) => logged.push(message.text()));
  page.on("pageerror", (error) => logged.push(error.message));
  await page.routeWebSocket("**/echo", (socket) => socket.onMessage((message) => socket.send(message)));
  const server = await preview({
    root,
    configFile: false,
    build: { outDir },
    preview: { host: "127.0.0.1", port: 0 },
  });
  try {
    await page.goto(server.resolvedUrls!.local[0]!);
    await expectStyles(page);
    await answer(page);
    expect(logged).toEqual([]);
  } finally {
    await server.close();
  }
}
