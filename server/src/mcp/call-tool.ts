import { specTypeSchemas, type CallToolResult } from "@modelcontextprotocol/server";
import { z } from "zod";
import { describeIssues } from "../options.js";
import type { Tool, ToolContext, ToolResult } from "../tool.js";
import { isRecord } from "../values.js";

/** One bad array can hold a million issues, and the model has to read the answer. */
const MAX_ISSUES = 50;

const failure = (text: string): CallToolResult => ({
  isError: true,
  content: [{ type: "text", text }],
});

function invalidArguments({ name }: Tool, error: z.ZodError): CallToolResult {
  const shown = error.issues.slice(0, MAX_ISSUES);
  const lines = shown.map(
    ({ path, message }) => `- ${z.core.toDotPath(path) || "arguments"}: ${message}`,
  );
  if (error.issues.length > MAX_ISSUES) lines.push(`and ${error.issues.length - MAX_ISSUES} more`);
  return {
    ...failure([`Invalid arguments for ${name}:`, ...lines].join("\n")),
    _meta: { "allternit/issues": shown.map(({ path, message }) => ({ path, message })) },
  };
}

async function checkedData({ name, output }: Tool, result: ToolResult): Promise<unknown> {
  const { structuredContent, isError } = result;
  if (!output || (isError && !structuredContent)) return structuredContent;
  const { data, error } = await output.safeParseAsync(structuredContent);
  if (!error) return data;
  const mismatch = `structuredContent does not match output: ${describeIssues(error)}`;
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
  const data = await checkedData(tool, returned);
  if (data !== undefined && !isRecord(data)) {
    throw new Error("structuredContent must be an object; wrap the value, as in { rows }");
  }
  const result = { ...returned, content: returned.content ?? [], structuredContent: data };
  const { issues } = specTypeSchemas.CallToolResult["~standard"].validate(result);
  if (issues) throw new Error(`The handler's result is not valid MCP: ${JSON.stringify(issues)}`);
  // A BigInt or a cycle must throw here. In the transport it would leave the call unanswered.
  JSON.stringify(result);

  if (data && (tool.mirrorData || !returned.content)) {
    result.content = [...result.content, { type: "text", text: JSON.stringify(data) }];
  }
  return result;
}

/** The one error boundary around the app's own code: details go to the log, never to the caller. */
export async function callTool(
  tool: Tool,
  args: unknown,
  context: ToolContext,
): Promise<CallToolResult> {
  try {
    const { data, error } = await tool.input.safeParseAsync(args ?? {});
    if (error) return invalidArguments(tool, error);
    return await complete(tool, await tool.handler(data, context));
  } catch (error) {
    if (!context.signal.aborted) console.error("Tool %s failed:", tool.name, error);
    return failure(`${tool.name} failed with an internal error. The server's log has the details.`);
  }
}
