import { asObject, isObject } from "./json.js";
import type { ContentBlock, JsonObject, ToolResult } from "./mcp.js";

/** A result whose `content` is always a list of blocks, whatever the host sent. */
export function toToolResult(value: unknown): ToolResult {
  const result = asObject(value);
  return {
    ...result,
    content: [result.content].flat().filter(isObject) as object[] as ContentBlock[],
  };
}

function texts(result?: Partial<ToolResult<unknown>>): string[] {
  return result?.content?.flatMap((block) => (block.type === "text" ? block.text : [])) ?? [];
}

/** The text blocks of a result, one to a line. */
export function resultText(result?: Partial<ToolResult<unknown>>): string {
  return texts(result).join("\n");
}

/**
 * A result's `structuredContent`. Some hosts strip that, so failing it, the first text block that
 * holds a JSON object or array.
 */
export function resultData<Data = JsonObject>(
  result?: Partial<ToolResult<Data>>,
): Data | undefined {
  if (result?.structuredContent != null) return result.structuredContent;
  for (const text of texts(result)) {
    try {
      const data: unknown = JSON.parse(text);
      if (isObject(data)) return data as Data;
    } catch {
      // Prose, not data.
    }
  }
  return undefined;
}
