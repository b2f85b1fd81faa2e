import {
  isInputRequiredResult,
  McpServer,
  ProtocolError,
  ProtocolErrorCode,
  type CallToolResult,
  type ServerContext,
  type StandardSchemaV1,
} from "@modelcontextprotocol/server";
import { z } from "zod";
import { testIdentity } from "../auth/scopes.js";
import { argumentIssues, checkedData, concealed } from "../calls/call-tool.js";
import { argumentReader } from "../calls/read-arguments.js";
import type { Definition } from "../definition.js";
import {
  factsOf,
  fromStandardSchema,
  registeredTools,
  type RegisteredTool,
  type ToolFacts,
} from "../registered-tool.js";

/** The private methods through which the SDK runs each tool. */
interface ToolRunner {
  validateToolInput(tool: RegisteredTool, args: unknown, name: string): Promise<unknown>;
  executeToolHandler(
    tool: RegisteredTool,
    args: unknown,
    context: ServerContext,
  ): Promise<CallToolResult>;
  validateToolOutput(): Promise<void>;
}

/** Tries `extend` on a spare server, so that it fails at start and the manifest has its tools. */
export function extensionTools(app: Definition): ToolFacts[] {
  if (!app.extend) return [];
  const spare = new McpServer({ name: app.name, version: app.version });
  const returned: unknown = app.extend(spare, { auth: app.auth && testIdentity(app) });
  if (returned instanceof Promise) {
    throw new Error(
      `App "${app.name}": extend must not be async. Await inside the handlers that it registers.`,
    );
  }
  return Object.entries(registeredTools(spare)).map(([name, tool]) =>
    factsOf(name, tool, fromStandardSchema),
  );
}

/** The methods, beside `tools/call`, that run a handler of `extend`. */
const METHODS = ["prompts/get", "resources/read", "resources/list", "completion/complete"];

/** A `ProtocolError` is meant for the caller. Any other may hold a query or a password. */
async function guarded<Result>(
  name: string,
  context: ServerContext | undefined,
  work: () => Result | Promise<Result>,
): Promise<Result> {
  try {
    return await work();
  } catch (error) {
    if (error instanceof ProtocolError) throw error;
    throw new ProtocolError(
      ProtocolErrorCode.InternalError,
      concealed(name, error, context?.mcpReq.signal),
    );
  }
}

async function asDeclared(name: string, tool: RegisteredTool, result: CallToolResult) {
  const output = tool.outputSchema as StandardSchemaV1 | undefined;
  if (!output || isInputRequiredResult(result)) return result;
  return { ...result, structuredContent: await checkedData({ name, output }, result) };
}

/** Keeps what the handlers of `extend` throw, or return undeclared, from their callers. */
export function guardHandlers(mcp: McpServer): void {
  for (const method of METHODS) {
    mcp.server.use(method, (request, context, next) =>
      guarded(method, context, () => next(request, context)),
    );
  }
  // The SDK turns a tool's error into a result before any middleware sees it.
  const runner = mcp as unknown as ToolRunner;
  const run = runner.executeToolHandler.bind(runner);
  runner.executeToolHandler = (tool, args, context) => {
    const [name] = Object.entries(registeredTools(mcp)).find(([, each]) => each === tool)!;
    return guarded(name, context, async () =>
      asDeclared(name, tool, await run(tool, args, context)),
    );
  };
  // The SDK would parse the parsed data again, which fails after a transform.
  runner.validateToolOutput = async () => {};
}

/** Has the tools of `extend` read their arguments as an `appTool` does. The SDK drops unknown keys. */
export function readArguments(mcp: McpServer): void {
  const runner = mcp as unknown as ToolRunner;
  const validate = runner.validateToolInput.bind(runner);
  // A schema's refinements and transforms are the app's code too, and may throw.
  runner.validateToolInput = (tool, given, name) =>
    guarded(name, undefined, () => {
      const { inputSchema } = tool;
      const shape = inputSchema instanceof z.ZodType ? inputSchema : mcp.toolInputSchemaJson(name);
      const reading = argumentReader(shape ?? {})(given ?? {});
      if (reading.issues.length === 0) return validate(tool, reading.args, name);
      throw new ProtocolError(ProtocolErrorCode.InvalidParams, argumentIssues(name, reading));
    });
}
