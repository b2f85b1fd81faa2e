import { isObject } from "./json.js";
import type { ContentBlock, JsonObject, ToolResult } from "./mcp.js";

/** A result whose `content` is always a list of blocks, whatever the host sent. */
export const toToolResult = (result: { content?: unknown }): ToolResult => ({
  ...result,
  content: [result.content].flat().filter(isObject) as object[] as ContentBlock[],
});

const texts = (result?: Partial<ToolResult<unknown>>): string[] =>
  result?.content?.flatMap((block) => (block as { text?: string }).text ?? []) ?? [];

/** The text blocks of a result, one to a line. */
export const resultText = (result?: Partial<ToolResult<unknown>>): string =>
  texts(result).join("\n");

/**
 * A result's `structuredContent`. Some hosts strip that, so failing it, the first text block that
 * holds a JSON object or array.
 */
export const resultData = <Data = JsonObject>(
  result?: Partial<ToolResult<Data>>,
): Data | undefined =>
  result?.structuredContent ?? (texts(result).map(parsed).find(isObject) as Data | undefined);

const parsed = (text: string): unknown => {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
};
