// Drives WebKitGTK through WebDriver. Playwright can drive only its own build of WebKit.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  await once(server.close(), "close");
  return port;
}

export async function launchWebKit() {
  const port = await freePort();
  const driver = spawn("WebKitWebDriver", [`--port=${port}`, "--host=127.0.0.1"], {
    stdio: "ignore",
  });

  /** @param {string} method @param {string} path @param {object} [body] */
  async function command(method, path, body) {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, {
      method,
      body: JSON.stringify(body),
    });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`WebKit: ${value.message}`);
    return value;
  }

  for (let tries = 0; tries < 100 && !(await command("GET", "/status").catch(() => false)); tries++)
    await sleep(100);
  const { sessionId } = await command("POST", "/session", { capabilities: {} }).catch((error) => {
    driver.kill();
    throw error;
  });
  const session = `/session/${sessionId}`;
  return {
    /** @param {string} url */
    open: (url) => command("POST", `${session}/url`, { url }),
    url: () => command("GET", `${session}/url`),
    /** @param {string} script A function's body. */
    run: (script) => command("POST", `${session}/execute/sync`, { script, args: [] }),
    close: () => command("DELETE", session).finally(() => driver.kill()),
  };
}

/** The same, as a launcher for the browser test runner. */
export function webKitLauncher() {
  /** @type {Awaited<ReturnType<typeof launchWebKit>> | undefined} */
  let browser;
  /** @type {string | undefined} */
  let active;
  return {
    name: "WebKit",
    type: "webdriver",
    concurrency: 1,
    stop: () => browser?.close(),
    /** @param {string} id @param {string} url */
    async startSession(id, url) {
      active = id;
      browser ??= await launchWebKit();
      await browser.open(url);
    },
    /** @param {string} id */
    isActive: (id) => id === active,
    async stopSession() {
      active = undefined;
      return {};
    },
    getBrowserUrl: () => browser?.url(),
  };
}
