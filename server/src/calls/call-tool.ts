import {
  specTypeSchemas,
  type CallToolResult,
  type StandardSchemaV1,
} from "@modelcontextprotocol/server";
import type { Tool, ToolContext, ToolResult } from "../tool.js";
import { isRecord } from "../values.js";
import { exactJson } from "./exact-json.js";
import { issueLines, MAX_ISSUES, validate, type Validation } from "./first-issues.js";
import { argumentReader } from "./read-arguments.js";

export const failure = (text: string): CallToolResult => ({
  isError: true,
  content: [{ type: "text", text }],
});

/** Made at a tool's first call, so that defining an app stays cheap. */
const readers = new WeakMap<Tool, ReturnType<typeof argumentReader>>();

async function checkedArguments(tool: Tool, given: unknown): Promise<Validation> {
  if (!readers.has(tool)) readers.set(tool, argumentReader(tool.input));
  const { args, issues } = readers.get(tool)!(given);
  const validation = await validate(tool.input, args);
  return { ...validation, issues: issues.concat(validation.issues) };
}

export const argumentIssues = (name: string, validation: Validation): string =>
  [`Invalid arguments for ${name}:`, ...issueLines(validation, "arguments")].join("\n");

function invalidArguments({ name }: Tool, validation: Validation): CallToolResult {
  const shown = validation.issues.slice(0, MAX_ISSUES);
  return {
    ...failure(argumentIssues(name, validation)),
    _meta: { "allternit/issues": shown.map(({ path, message }) => ({ path, message })) },
  };
}

/** A result's data as `output` parses it, so without the keys that it does not name. */
export async function checkedData(
  { name, output }: { name: string; output?: StandardSchemaV1 },
  { structuredContent, isError }: { structuredContent?: unknown; isError?: boolean },
): Promise<unknown> {
  if (!output || (isError && !structuredContent)) return structuredContent;
  const validation = await validate(output, structuredContent);
  if (validation.issues.length === 0) return validation.data;
  const lines = issueLines(validation, "structuredContent");
  const mismatch = ["structuredContent does not match output:", ...lines].join("\n");
  if (!isError) throw new Error(mismatch);
  // Clients check an error's data against the schema too, and would lose its text over it.
  console.error("Tool %s gave an error whose data was left out:", name, mismatch);
  return undefined;
}

/** Turns what a handler returned into what goes on the wire, or throws to say why it cannot. */
async function complete(tool: Tool, returned: ToolResult | undefined): Promise<CallToolResult> {
  if (!returned?.content && !returned?.structuredContent) {
    throw new Error(
      'The handler must return a result, such as { content: [{ type: "text", text }] }',
    );
  }
  const result = exactJson({
    ...returned,
    content: returned.content ?? [],
    structuredContent: await checkedData(tool, returned),
  });
  const data = result.structuredContent;
  if (data !== undefined && !isRecord(data)) {
    throw new Error("structuredContent must be an object; wrap the value, as in { rows }");
  }
  const { issues } = specTypeSchemas.CallToolResult["~standard"].validate(result);
  if (issues) throw new Error(`The handler's result is not valid MCP: ${JSON.stringify(issues)}`);

  if (data && (tool.mirrorData || !returned.content)) {
    // The mark tells a View that the text is its data, in a host that strips the data itself.
    const mark = (tool.view ?? tool.mirrorData) && { _meta: { "allternit/mirror": true } };
    result.content.push({ type: "text", text: JSON.stringify(data), ...mark });
  }
  return result;
}

/** Logs what the app's code threw, and gives the words that its caller gets in its place. */
export function concealed(name: string, error: unknown, signal?: AbortSignal): string {
  if (!signal?.aborted) console.error("%s failed:", name, error);
  return `${name} failed with an internal error. The server's log has the details.`;
}

/** The error boundary around a tool's own code: details go to the log, never to the caller. */
export async function callTool(
  tool: Tool,
  args: unknown,
  context: ToolContext,
): Promise<CallToolResult> {
  try {
    const validation = await checkedArguments(tool, args ?? {});
    if (validation.issues.length > 0) return invalidArguments(tool, validation);
    return await complete(tool, await tool.handler(validation.data, context));
  } catch (error) {
    return failure(concealed(tool.name, error, context.signal));
  }
}
