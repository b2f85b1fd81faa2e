import {
  McpServer,
  ProtocolError,
  ProtocolErrorCode,
  type Result,
  type ServerContext,
  type Tool as McpTool,
} from "@modelcontextprotocol/server";
import type { Auth } from "../auth/options.js";
import { holdsScopes, refusal } from "../auth/scopes.js";
import { callTool, failure } from "../calls/call-tool.js";
import type { Definition, ServeOptions } from "../definition.js";
import type { Tool } from "../tool.js";
import { asArray, asText } from "../values.js";
import { VIEW_MIME_TYPE } from "../view.js";
import { withSecurity, type Catalog } from "./catalog.js";
import { guardHandlers, readArguments } from "./extension.js";

export interface Caller extends Pick<ServeOptions, "versioned" | "waitUntil"> {
  user: Auth | undefined;
  /** A `WWW-Authenticate` value, for a host that wants the refusal of its call as a result. */
  challenge?: string;
}

const capabilities = {
  tools: { listChanged: false },
  resources: { listChanged: false },
  extensions: { "io.modelcontextprotocol/ui": { mimeTypes: [VIEW_MIME_TYPE] } },
};

/** The methods under which the app's own code runs. */
const HANDLED = ["tools/call", "prompts/get", "resources/read"];

async function answer(
  tool: Tool,
  args: unknown,
  auth: Auth | undefined,
  { mcpReq }: ServerContext,
) {
  const progressToken = mcpReq._meta?.progressToken;
  // The SDK's signal also aborts once a call has succeeded, which would set off a rollback.
  const cancellation = new AbortController();
  const cancel = () => cancellation.abort(mcpReq.signal.reason);
  if (mcpReq.signal.aborted) cancel();
  mcpReq.signal.addEventListener("abort", cancel);
  const result = await callTool(tool, args, {
    auth,
    _meta: { ...mcpReq.envelope, ...mcpReq._meta },
    // Node makes a signal when it is first read, which is slow, and most handlers never do.
    get signal() {
      return cancellation.signal;
    },
    progress(progress, total, message) {
      if (progressToken === undefined) return;
      const params = { progressToken, progress, total, message };
      // This fails only once the caller has gone.
      mcpReq.notify({ method: "notifications/progress", params }).catch(() => {});
    },
  });
  mcpReq.signal.removeEventListener("abort", cancel);
  return result;
}

/** Has the SDK check `Mcp-Param-*` headers against tools that were not registered with it. */
class AppServer extends McpServer {
  readonly #catalog: Catalog;

  constructor({ name, version, instructions }: Definition, catalog: Catalog) {
    super({ name, version }, { capabilities, instructions });
    this.#catalog = catalog;
  }

  override toolInputSchemaJson(name: string): Record<string, unknown> | undefined {
    return this.#catalog.tools.get(name)?.inputSchema ?? super.toolInputSchemaJson(name);
  }
}

/**
 * An MCP server for one caller. HTTP makes one per request, so the app's tools and Views are not
 * registered one by one: they are answered from the catalog, ahead of what `extend` registers.
 */
export function createMcpServer(app: Definition, catalog: Catalog, caller: Caller): McpServer {
  const { user, versioned = true, waitUntil, challenge } = caller;
  const mcp = new AppServer(app, catalog);
  const { server } = mcp;

  for (const method of waitUntil ? HANDLED : []) {
    server.use(method, (request, context, next) => {
      const work = next(request, context);
      waitUntil?.(work.catch(() => {}));
      return work;
    });
  }

  // What `extend` adds exists only for those who may use it, on any transport.
  const isAdmitted = !app.auth || (user && holdsScopes(user, app.auth.scopes ?? []));
  if (isAdmitted && app.extend) {
    guardHandlers(mcp);
    readArguments(mcp);
    app.extend(mcp, { auth: user });
  }

  for (const kind of ["tools", "resources"] as const) {
    server.use(`${kind}/list`, async (request, context, next): Promise<Result> => {
      const { [kind]: own, relink } = catalog.listing(versioned);
      if (!app.extend) return { [kind]: own };
      const added = await next(request, context);
      const theirs = asArray(added[kind]).map((each) =>
        kind === "tools" ? withSecurity(app, relink(each as McpTool), {}) : each,
      );
      return { ...added, [kind]: [...own, ...theirs] };
    });
  }

  server.use("tools/call", (request, context, next) => {
    if (challenge) {
      const _meta = { "mcp/www_authenticate": [challenge] };
      return { ...failure("Sign in, with the access that this tool needs, to use it."), _meta };
    }
    const name = request.params?.name as string;
    const tool = catalog.tools.get(name);
    if (!tool && app.extend) return next(request, context);
    if (!tool) throw new ProtocolError(ProtocolErrorCode.InvalidParams, `Unknown tool: ${name}`);
    // HTTP has answered 401 or 403 by now; this holds on every other transport.
    const reason = refusal(app, tool, user);
    if (reason) throw new ProtocolError(ProtocolErrorCode.InvalidRequest, reason);
    return answer(tool, request.params?.arguments, user, context);
  });

  server.use("resources/read", (request, context, next) => {
    const uri = asText(request.params?.uri);
    const view = catalog.views.find(uri);
    return view ? catalog.views.read(view, uri) : next(request, context);
  });

  return mcp;
}
