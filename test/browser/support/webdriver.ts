import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer, type AddressInfo } from "node:net";
import { expect } from "@playwright/test";
import { findProgram } from "../../browsers.ts";

export interface WebDriver {
  /** Sends a command of the W3C WebDriver protocol to the session, and gives its value. */
  send: <Value = unknown>(command: string, body: object) => Promise<Value>;
  quit: () => Promise<void>;
}

async function freePort(): Promise<number> {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address() as AddressInfo;
  await once(server.close(), "close");
  return port;
}

function need(setting: string, name: string, debianPackage: string): string {
  const program = findProgram(setting, name);
  if (!program) throw new Error(`${name} is not on PATH. Install ${debianPackage}, or set ${setting}.`);
  return program;
}

/** Starts WebKitGTK, which Playwright cannot drive, on a display of its own. */
export async function startWebKit(): Promise<WebDriver> {
  const xvfb = need("XVFB_RUN_PATH", "xvfb-run", "xvfb");
  const driver = need("WEBKIT_DRIVER_PATH", "WebKitWebDriver", "webkit2gtk-driver");
  const port = await freePort();
  // In a process group of its own, so that the display and the browser end with it.
  const group = spawn(xvfb, ["--auto-servernum", driver, `--port=${port}`], {
    detached: true,
    stdio: "ignore",
  });
  const stop = (): void => {
    process.kill(-group.pid!);
  };

  async function call<Value>(method: string, path: string, body?: object): Promise<Value> {
    const response = await fetch(`http://127.0.0.1:${port}/${path}`, {
      method,
      body: body && JSON.stringify(body),
    });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${method} ${path}: ${value.error}: ${value.message}`);
    return value;
  }

  try {
    await expect(() => call("GET", "status")).toPass({ timeout: 60_000 });
    const { sessionId } = await call<{ sessionId: string }>("POST", "session", { capabilities: {} });
    return {
      send: (command, body) => call("POST", `session/${sessionId}/${command}`, body),
      quit: () => call<void>("DELETE", `session/${sessionId}`).finally(stop),
    };
  } catch (error) {
    stop();
    throw error;
  }
}
