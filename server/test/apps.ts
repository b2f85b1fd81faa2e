import { expect } from "vitest";
import {
  appTool,
  defineApp,
  view,
  type AppOptions,
  type Tool,
  type ToolOptions,
  type ViewOptions,
} from "../src/index.js";

export const READS = { readOnlyHint: true, destructiveHint: false, openWorldHint: false } as const;
export const WRITES = {
  readOnlyHint: false,
  destructiveHint: false,
  openWorldHint: false,
} as const;

export const say = (text: string) => ({ content: [{ type: "text" as const, text }] });

type AnyToolOptions = ToolOptions<string, Record<never, never>, unknown, unknown, unknown>;

// Each of these passes review. A test overrides only what it is about, with any value it likes.

export const aTool = (overrides: Partial<AnyToolOptions> | object = {}): Tool =>
  appTool({
    name: "get_stock",
    title: "Get stock",
    description: "Get the stock level of a product.",
    annotations: READS,
    handler: () => say("12 in stock"),
    ...(overrides as object),
  });

export const aView = (overrides: Partial<ViewOptions> | object = {}) =>
  view({
    uri: "ui://shop/stock.html",
    name: "Stock",
    ...(!("html" in overrides) && { kit: { tag: "allternit-detail" } }),
    ...overrides,
  } as ViewOptions);

export const anApp = (overrides: Partial<AppOptions> | object = {}) =>
  defineApp({
    name: "Shop",
    description: "Looks after the shop's stock.",
    tools: [aTool()],
    ...(overrides as object),
  });

/** Matches the URI that hosts are given for a View. */
export const versionOf = ({ uri }: { uri: string }) =>
  expect.stringMatching(new RegExp(`^${uri}\\?v=[\\da-z]{12}$`));
