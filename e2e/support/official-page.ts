import type { Page } from "@playwright/test";
import { fileURLToPath } from "node:url";
import { bundleScript } from "../../scripts/classic-script.js";
import type { MountOptions } from "./official-host.js";

let hostScript: Promise<string> | undefined;

/**
 * Shows `html` in `page` under the official `AppBridge`. `callTool` runs here in Node, and gets the
 * request's params. In the page, `window.view` is what `mountView` returns.
 */
export async function showInOfficialHost(
  page: Page,
  html: string,
  {
    callTool,
    ...options
  }: Omit<MountOptions, "callTool"> & { callTool?: (params) => unknown } = {},
) {
  hostScript ??= bundleScript(fileURLToPath(new URL("host-script.ts", import.meta.url)));
  const binding = `callTool${Math.random().toString(36).slice(2)}`;
  await page.goto("about:blank");
  if (callTool) await page.exposeFunction(binding, callTool);
  await page.addScriptTag({ content: await hostScript });
  await page.evaluate(
    async ({ html, options, binding }) => {
      document.documentElement.style.colorScheme = options.context?.theme ?? "light";
      const call = window[binding];
      window.view = await window.officialHost.mountView(html, {
        ...options,
        callTool: call && ((params) => call(params)),
      });
    },
    { html, options, binding },
  );
  return {
    view: page.frameLocator("iframe"),
    problems: (): Promise<string[]> => page.evaluate(() => window.view.problems),
    messages: () => page.evaluate(() => window.view.messages),
    /** The params of each message with that method. */
    sent: (method: string) =>
      page.evaluate((name) => window.view.sent(name).map(({ params }) => params), method),
  };
}
