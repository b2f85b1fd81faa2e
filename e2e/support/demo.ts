import { startDemoHost } from "@allternit/apps-demo-host";
import { openView } from "@allternit/apps-demo-host/testing";
import { test as base } from "@playwright/test";

export { expect } from "@playwright/test";

export const test = base.extend({
  /** Closes what it is given when the test ends, while the page is still there. */
  closing: async ({ page }, use) => {
    const open = [];
    await use(async (pending) => {
      open.unshift(await pending);
      return open[0];
    });
    for (const each of open) await each.close();
    await page.close();
  },
  /** `openView` on the tool `show`. */
  open: ({ page, closing }, use) =>
    use((options) => closing(openView(page, { tool: "show", ...options }))),
  /** The demo host as a person opens it. */
  visit: ({ page, closing }, use) =>
    use(async (target, query = "") => {
      const host = await closing(startDemoHost(target));
      await page.goto(host.url + query);
      return {
        host,
        view: page.locator("iframe.current").last().contentFrame().frameLocator("iframe"),
      };
    }),
});
