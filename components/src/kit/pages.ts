import { resultData, type JsonObject, type ToolResult } from "@allternit/apps-bridge";
import { resultContent, resultProse, type Content } from "../base/content.js";
import { isBlank, read } from "../base/fields.js";
import { hostBridge } from "../base/host.js";
import { mismatch } from "../base/mismatch.js";
import type { Kit } from "./kit.js";

/** A screen's first result, and those that "Load more" brought. */
export type Pages = readonly ToolResult[];

async function fetchPage(tool: string, args: JsonObject | undefined): Promise<ToolResult> {
  const result = await hostBridge().callTool(tool, args);
  if (result.isError) throw new Error(resultProse(result));
  return result;
}

function cursorAfter({ more }: Kit, pages: Pages): unknown {
  return more && read(resultData(pages.at(-1)), more.cursor ?? "nextCursor");
}

export function hasMore(kit: Kit, pages: Pages): boolean {
  return !isBlank(cursorAfter(kit, pages));
}

export function contentOf({ path }: Kit, pages: Pages): Content {
  const contents = pages.map((page) => resultContent(page, path));
  const [first, second] = contents;
  return second ? { ...first!, data: contents.flatMap(({ data }) => data) } : first!;
}

export async function withNextPage(
  kit: Kit,
  pages: Pages,
  args: JsonObject | undefined,
): Promise<Pages> {
  const page = await fetchPage(kit.more!.tool, { ...args, cursor: cursorAfter(kit, pages) });
  const { data, message } = resultContent(page, kit.path);
  if (!Array.isArray(data)) throw message ? new Error(message) : mismatch("more rows", data);
  return [...pages, page];
}

/** Fetches as many pages as there were, so that the user keeps their place. */
export async function reloaded(
  kit: Kit,
  old: Pages,
  tool: string,
  args: JsonObject,
): Promise<Pages> {
  let pages: Pages = [await fetchPage(tool, args)];
  while (pages.length < old.length && hasMore(kit, pages))
    pages = await withNextPage(kit, pages, args);
  return pages;
}
