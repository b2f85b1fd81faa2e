import { randomUUID } from "node:crypto";
import type { JsonObject, Theme, ToolResult } from "@allternit/apps-bridge";
import type { Finding } from "@allternit/apps-server";
import type { FrameLocator, Page } from "playwright-core";
import type { LoggedMessage, ProfileName, TestHooks, TestRequest, TestUpdate } from "./api.js";
import type { Target } from "./client.js";
import { isProfileName } from "./profiles.js";
import { startDemoHost } from "./start.js";

export type { LoggedMessage, ProfileName };

export interface OpenViewOptions extends Target {
  tool: string;
  args?: JsonObject;
  /** Shown in place of calling the tool. */
  result?: Partial<ToolResult>;
  /** @default "light" */
  theme?: Theme;
  /** @default "allternit" */
  profile?: ProfileName;
  /** Refuses the View's own calls to tools that are not read-only. */
  refuseWrites?: boolean;
}

export interface OpenedView {
  /** The root of locators inside the View. */
  view: FrameLocator;
  /** Every message between the host and the View. It grows as the test goes on. */
  messages: LoggedMessage[];
  /** What the demo host's problems list shows. It is kept up to date too. */
  problems: Finding[];
  close: () => Promise<void>;
}

/**
 * Calls a tool in a demo host of its own, and shows its View in `page`. Resolves once the View has
 * been given the result, or has a problem that keeps it from getting one.
 */
export async function openView(page: Page, options: OpenViewOptions): Promise<OpenedView> {
  const {
    tool,
    args = {},
    result,
    theme = "light",
    profile = "allternit",
    refuseWrites = false,
    ...target
  } = options;
  if (!isProfileName(profile))
    throw new Error(
      `openView: there is no profile "${String(profile)}". Use "allternit" or "minimal".`,
    );
  const host = await startDemoHost(target);
  const messages: LoggedMessage[] = [];
  const problems: Finding[] = [];
  const binding = `demoHost${randomUUID().replaceAll("-", "")}`;

  try {
    await page.exposeFunction(binding, (update: TestUpdate) => {
      if ("message" in update) messages.push(update.message);
      else problems.splice(0, Infinity, ...update.problems);
    });
    await page.goto(`${host.url}?${new URLSearchParams({ theme, profile, idle: "" }).toString()}`);
    const request: TestRequest = { tool, args, result, refuseWrites };
    const failure = await page.evaluate(
      ([json, name]) => (window as unknown as TestHooks).openForTest(json, name),
      [JSON.stringify(request), binding] as const,
    );
    if (failure) throw new Error(`openView: ${failure}`);
  } catch (error) {
    await host.close();
    throw error;
  }

  return {
    view: page.frameLocator("iframe.current").frameLocator("iframe"),
    messages,
    problems,
    async close() {
      if (!page.isClosed() && page.url().startsWith(host.url))
        await page.evaluate(() => (window as unknown as TestHooks).closeForTest());
      await host.close();
    },
  };
}
