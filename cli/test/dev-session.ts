import { expect, type Page } from "@playwright/test";
import type { Running } from "./folder.js";

/** Waits for `allternit dev` to print its addresses. */
export async function addresses(dev: Running) {
  return {
    mcp: await dev.printed(/MCP: +(\S+)\n/),
    manifest: await dev.printed(/Manifest: +(\S+)\n/),
    demoHost: await dev.printed(/Demo host: (\S+)\n/),
  };
}

export async function callInDemoHost(page: Page, demoHost: string, tool: string, args: object) {
  const url = new URL(demoHost);
  url.search = new URLSearchParams({ tool, args: JSON.stringify(args) }).toString();
  await page.goto(url.href);
}

/** The View is the one frame inside the sandbox proxy's. */
export async function expectInView(page: Page, text: string): Promise<void> {
  const view = page.locator("iframe").last().contentFrame().frameLocator("iframe");
  await expect(view.getByText(text, { exact: true })).toBeVisible();
}
