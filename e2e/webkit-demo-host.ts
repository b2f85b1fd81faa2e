// WebKit has named the wrong sender for a nested frame's messages, which breaks a sandbox proxy.

import { startDemoHost } from "@allternit/apps-demo-host";
import { expect } from "@playwright/test";
import { test } from "node:test";
import app from "../examples/weather/server.js";
import { launchWebKit } from "../scripts/engines/webkit.mjs";

await test("the demo host's proxy passes a View's messages both ways in WebKit", async (context) => {
  const [host, browser] = await Promise.all([startDemoHost({ app }), launchWebKit()]);
  context.after(() => Promise.all([browser.close(), host.close()]));
  await browser.open(host.url);
  const height = () =>
    browser.run('return document.querySelector("iframe:not(.waiting)")?.offsetHeight ?? 0');
  await expect.poll(height, { timeout: 20_000 }).toBeGreaterThan(140);
  expect(await browser.run('return document.querySelector(".problems").textContent')).toContain(
    "None so far",
  );
});
